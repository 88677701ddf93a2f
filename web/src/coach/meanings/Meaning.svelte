<script lang="ts">
  import { headingOf } from "#engines/adagrams/meaning-wording.ts";
  import { resource } from "#web/platform/loading/resource.svelte.ts";
  import Dialog from "#web/ui/Dialog.svelte";
  import Loaded from "#web/ui/Loaded.svelte";

  const { word, onclose }: { word: string; onclose: () => void } = $props();

  const meaning = resource(async () => (await import("./files.ts")).lookUp(word));
</script>

<svelte:window onpopstate={onclose} />

<Dialog open title={word} {onclose}>
  <div class="stack" aria-live="polite">
    <Loaded of={meaning} rows={2}>
      {#snippet children(senses)}
        {#if senses.length === 0}
          <p>We have no meaning for this word.</p>
        {:else}
          <ol>
            {#each senses as sense, index (index)}
              <li><i class="muted">{headingOf(sense)}:</i> {sense.text}</li>
            {/each}
          </ol>
          <p class="small muted">
            Many meanings are from Princeton University’s
            <a href="/notices.txt" target="_blank" rel="noopener">WordNet</a>.
          </p>
        {/if}
      {/snippet}
    </Loaded>
  </div>
</Dialog>

<style>
  ol {
    display: grid;
    gap: var(--space-2);
  }
</style>
