<!-- A question about one of several people. Nobody is chosen to begin with. -->
<script lang="ts">
  import type { ComponentProps } from "svelte";
  import * as t from "#text/party-host";
  import { byLabel } from "#web/ui/choice.ts";
  import Confirm from "#web/ui/Confirm.svelte";
  import Select from "#web/ui/Select.svelte";

  interface Props extends Omit<ComponentProps<typeof Confirm>, "onconfirm"> {
    /** Names by id. */
    people: ReadonlyMap<string, string>;
    onconfirm: (id: string) => unknown;
  }

  let { open = $bindable(), people, onconfirm, children, ...question }: Props = $props();

  const NOBODY = { value: "", label: t.choose() };
  const options = $derived(
    [...people].map(([value, label]) => ({ value, label, isName: true })).sort(byLabel),
  );

  let id = $state(NOBODY.value);
  $effect(() => {
    if (!open) id = NOBODY.value;
  });

  function confirm(): unknown {
    if (!people.has(id)) throw new Error(t.nobodyChosen());
    return onconfirm(id);
  }
</script>

<Confirm bind:open {...question} onconfirm={confirm}>
  <Select label={t.who()} options={[NOBODY, ...options]} bind:value={id} />
  {@render children?.()}
</Confirm>
