<script lang="ts">
  import * as t from "#text/table";
  import Button from "#web/ui/Button.svelte";
  import SeatMark from "#web/ui/SeatMark.svelte";
  import Sentence from "#web/ui/Sentence.svelte";
  import WithNames from "#web/ui/WithNames.svelte";

  const { seat, name, onready }: { seat: number; name: string; onready: () => void } = $props();
</script>

<section class="card stack">
  <span><SeatMark {seat} /></span>
  <h2>
    <Sentence of={t.passTo({ name })}>
      {#snippet who(text: string)}<bdi translate="no">{text}</bdi>{/snippet}
    </Sentence>
  </h2>
  <p class="muted">{t.lookAway()}</p>
  <Button variant="primary" size="large" autofocus onclick={onready}>
    <WithNames text={t.iAm({ name })} names={[name]} />
  </Button>
</section>

<style>
  section {
    align-items: center;
    justify-content: center;
    min-height: min(var(--board-height) - 1rem, 28rem);
    text-align: center;
    overflow-wrap: anywhere;
    animation: appear var(--slow) var(--ease);
  }

  span {
    display: grid;
    padding: var(--space-5);
    border-radius: 50%;
    background: var(--sunken);
    font-size: 2.5rem;
  }
</style>
