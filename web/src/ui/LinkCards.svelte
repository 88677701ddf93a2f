<script lang="ts">
  import { linkTo } from "#web/platform/addresses/links.ts";
  import Icon from "./Icon.svelte";
  import type { IconName } from "./icons.ts";

  interface LinkCard {
    readonly href: string;
    readonly icon: IconName;
    readonly title: string;
    readonly text: string;
  }

  const { to }: { to: readonly LinkCard[] } = $props();
</script>

<ul>
  {#each to as { href, icon, title, text } (href)}
    <li>
      <a href={linkTo(href)}>
        <span><Icon name={icon} /></span>
        <h2>{title}</h2>
        <p class="small muted">{text}</p>
      </a>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(18rem, 100%), 1fr));
    gap: var(--space-1) var(--space-4);
  }

  a {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 2px var(--space-3);
    padding: var(--space-3);
    border-radius: var(--radius-m);
    color: inherit;
    text-decoration: none;
  }

  a:is(:hover, :active) {
    background: var(--sunken);
  }

  span {
    display: grid;
    grid-row: span 2;
    place-items: center;
    width: var(--tap);
    height: var(--tap);
    border-radius: 50%;
    background: var(--accent);
    color: var(--on-accent);
  }

  h2 {
    font-size: 1.125rem;
  }
</style>
