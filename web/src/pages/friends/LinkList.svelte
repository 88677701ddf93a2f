<script lang="ts">
  import { untrack } from "svelte";
  import * as t from "#text/friends";
  import { linkTo } from "#web/platform/addresses/links.ts";
  import { keepDraft } from "#web/ui/drafts.ts";
  import Icon from "#web/ui/Icon.svelte";
  import More from "#web/ui/More.svelte";
  import WithNames from "#web/ui/WithNames.svelte";

  interface Link {
    readonly href: string;
    readonly label: string;
    /** The name that the label may hold. */
    readonly name?: string | undefined;
    readonly note: string;
  }

  interface Props {
    title: string;
    links: readonly Link[];
  }

  const { title, links }: Props = $props();

  const SHOWN = 3;

  let showsRest = $state(false);
  keepDraft(
    untrack(() => title),
    { read: () => showsRest, write: (kept) => (showsRest = kept) },
  );
</script>

{#snippet list(some: readonly Link[])}
  <ul>
    {#each some as { href, label, name = "", note } (href)}
      <li>
        <a href={linkTo(href)}>
          <span>
            <b><WithNames text={label} names={[name]} /></b><span class="small muted">
              {note}
            </span>
          </span>
          <Icon name="next" />
        </a>
      </li>
    {/each}
  </ul>
{/snippet}

{#if links.length > 0}
  <section aria-label={title}>
    <h2>{title}</h2>
    {@render list(links.slice(0, SHOWN))}
    {#if links.length > SHOWN}
      <More title={t.more({ count: links.length - SHOWN })} bind:open={showsRest}>
        {@render list(links.slice(SHOWN))}
      </More>
    {/if}
  </section>
{/if}

<style>
  h2 {
    font-size: var(--text-l);
  }

  li {
    border-bottom: 1px solid var(--line);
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
