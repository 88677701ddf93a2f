<script lang="ts">
  import Icon from "./Icon.svelte";

  interface Props {
    title: string;
    links: readonly { href: string; label: string; note: string }[];
  }

  const { title, links }: Props = $props();
</script>

{#if links.length > 0}
  <section class="card">
    <h2>{title}</h2>
    <ul>
      {#each links as { href, label, note } (href)}
        <li>
          <a {href}>
            <span><b><bdi>{label}</bdi></b><span class="small muted">{note}</span></span>
            <Icon name="next" />
          </a>
        </li>
      {/each}
    </ul>
  </section>
{/if}

<style>
  li + li {
    border-top: 1px solid var(--line);
  }

  a {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-3);
    padding-block: var(--space-3);
    color: inherit;
    text-decoration: none;
  }

  a > span {
    min-width: 0;
  }

  a:hover b {
    text-decoration: underline;
  }

  .small {
    display: block;
  }
</style>
