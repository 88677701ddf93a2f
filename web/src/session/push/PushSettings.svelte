<script lang="ts">
  import { range } from "#rules/lists.ts";
  import * as t from "#text/session-push";
  import { localTimeText } from "#web/platform/format/dates.ts";
  import { messageOf } from "#web/platform/loading/faults.ts";
  import { SITE_NAME } from "#web/platform/site.ts";
  import FieldError from "#web/ui/FieldError.svelte";
  import Select from "#web/ui/Select.svelte";
  import Switch from "#web/ui/Switch.svelte";
  import { canPush, pushChoice, type Choice } from "./choice.svelte.ts";
  import { choose } from "./choose.ts";

  const USUAL_HOUR = 18;
  const HOURS = range(24).map((value) => ({
    value,
    label: localTimeText(new Date(2000, 0, 1, value).toISOString()),
  }));

  /** What the controls show while it is being saved. If that fails, they go back. */
  let wanted = $state.raw<Choice>();
  let error = $state<string | null>(null);
  const { games, hour } = $derived(wanted ?? pushChoice.saved ?? { games: false, hour: null });

  async function change(part: Partial<Choice>): Promise<void> {
    const isSaving = wanted !== undefined;
    [wanted, error] = [{ games, hour, ...part }, null];
    if (isSaving) return;
    try {
      for (let sent: Choice | undefined; sent !== wanted;) await choose((sent = wanted));
    } catch (caught) {
      error = messageOf(caught);
    }
    wanted = undefined;
  }
</script>

{#if canPush()}
  <Switch
    label={t.games()}
    hint={t.gamesHint()}
    bind:checked={() => games, (on) => change({ games: on })}
  />
  <Switch
    label={t.reminder()}
    hint={t.reminderHint()}
    bind:checked={() => hour !== null, (on) => change({ hour: on ? USUAL_HOUR : null })}
  />
  {#if hour !== null}
    <Select
      label={t.remindAt()}
      options={HOURS}
      bind:value={() => hour, (chosen) => change({ hour: chosen })}
    />
  {/if}
  <FieldError {error} />
{:else}
  <p class="muted">{t.unsupported({ site: SITE_NAME })}</p>
{/if}
