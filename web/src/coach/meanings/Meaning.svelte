<script lang="ts">
  import { headingOf } from "#engines/adagrams/meaning-wording.ts";
  import * as t from "#text/meanings";
  import { resource } from "#web/platform/loading/resource.svelte.ts";
  import Dialog from "#web/ui/Dialog.svelte";
  import Loaded from "#web/ui/Loaded.svelte";
  import Sentence from "#web/ui/Sentence.svelte";

  const { word, onclose }: { word: string; onclose: () => void } = $props();

  const meaning = resource(async () => (await import("./files.ts")).lookUp(word));
</script>

<svelte:window onpopstate={onclose} />

<Dialog open title={word} {onclose}>
  <div class="stack" aria-live="polite">
    <Loaded of={meaning} rows={2}>
      {#snippet children(senses)}
        {#if senses.length === 0}
          <p>{t.none()}</p>
        {:else}
          <ol>
            {#each senses as sense, index (index)}
              <li><i class="muted">{headingOf(sense)}</i> <span lang="en">{sense.text}</span></li>
            {/each}
          </ol>
          <p class="small muted">
            <Sentence of={t.source()}>
              {#snippet link(text)}<a href="/notices.txt" target="_blank" rel="noopener">
                  {text}
                </a>{/snippet}
            </Sentence>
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
