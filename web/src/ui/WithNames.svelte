<!-- A text in which these names are kept from a browser's translator. -->
<script lang="ts">
  import { splitAtNames } from "./names.ts";

  const { text, names = [] }: { text: string; names?: readonly string[] | undefined } = $props();
</script>

<!-- One element, so that a flex box lays it out as it would the text alone. -->
<span>
  {#each splitAtNames(text, names) as part, at (at)}{#if at % 2 === 0}{part}{:else}<bdi
        translate="no"
      >
        {part}
      </bdi>{/if}{/each}
</span>
