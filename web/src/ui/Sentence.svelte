<!--
@component
A message with tags. `<b>`, `<em>`, `<kbd>` and `<code>` are drawn as themselves. For any other tag,
give a property of its name: an address, to make it a link, or a snippet that draws its text.
-->
<script lang="ts" module>
  type Element = "b" | "em" | "kbd" | "code";
</script>

<script lang="ts" generics="Tag extends string">
  import type { Snippet } from "svelte";
  import { linkTo } from "#web/platform/addresses/links.ts";

  type Drawing = string | Snippet<[text: string]>;
  type Props = { of: readonly (string | readonly [Tag, string])[] } & {
    [Name in Exclude<NoInfer<Tag>, Element>]: Drawing;
  };

  const props: Props = $props();
  const drawings = $derived(props as Partial<Record<string, Drawing>>);
</script>

{#each props.of as piece, at (at)}
  {#if typeof piece === "string"}{piece}{:else}
    {const [tag, text] = $derived(piece)}
    {const drawing = $derived(drawings[tag])}
    {#if typeof drawing === "string"}
      <a href={linkTo(drawing)}>{text}</a>
    {:else if drawing}
      {@render drawing(text)}
    {:else}
      <svelte:element this={tag}>{text}</svelte:element>
    {/if}
  {/if}
{/each}
