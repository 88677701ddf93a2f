<script lang="ts">
  import { plural } from "#rules/text.ts";
  import { GAME_TITLES } from "#rules/titles.ts";
  import { api } from "#web/platform/api.ts";
  import { action, submitTo } from "#web/platform/loading/resource.svelte.ts";
  import Button from "#web/ui/Button.svelte";
  import Icon from "#web/ui/Icon.svelte";
  import TextField from "#web/ui/TextField.svelte";
  import type { Verdict } from "./check.ts";

  let text = $state("");
  let verdict = $state.raw<Verdict>();
  let picker: HTMLInputElement;

  const check = action(async (file?: File) => {
    verdict = undefined;
    const { checkFile, checkText } = await import("./check.ts");
    const site = { origin: location.origin, record: (id: string) => api.record(id) };
    verdict = await (file ? checkFile(file) : checkText(text, site));
  });

  async function pick(): Promise<void> {
    const file = picker.files?.[0];
    // Choosing the same file again must count as a change.
    picker.value = "";
    if (file) await check.run(file);
  }
</script>

<form id="check" class="card stack" onsubmit={submitTo(check)}>
  <h2>Check a game</h2>
  <TextField
    label="A finished game’s link, or its record"
    bind:value={text}
    error={check.error}
    spellcheck="false"
  >
    {#snippet after()}<Button type="submit" variant="primary" busy={check.busy}>
        Check
      </Button>{/snippet}
  </TextField>
  <div><Button size="small" onclick={() => picker.click()}>Choose a saved record</Button></div>
  <input type="file" accept=".json,application/json" hidden bind:this={picker} onchange={pick} />

  <div class="stack" aria-live="polite">
    {#if verdict}
      {const { record, fault, matchId } = $derived(verdict)}
      <p class="display">
        <Icon name={fault ? "alert" : "shield"} />
        {fault ? "This record is wrong" : "Everything checks out"}
      </p>
      {#if fault}
        <p>{fault}</p>
      {:else}
        <p>
          Your browser has dealt this game of {GAME_TITLES[record.game]} again from its seed, played its
          {plural(record.moves.length, "move")}, and got the same result{record.daily
            ? " and daily score"
            : ""}.
          {#if matchId}<a href="/match/{matchId}?replay">Watch the replay</a>.{/if}
        </p>
        <p class="small muted">
          A record can’t show who played, or when. To be sure that the seed came first, compare this
          commitment with the one in the game’s menu as it was played: <code>
            {record.commitment}
          </code>
        </p>
      {/if}
    {/if}
  </div>
</form>

<style>
  form,
  div {
    --gap: var(--space-3);
  }

  .display {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    font-size: var(--text-l);
  }

  code {
    word-break: break-all;
  }
</style>
