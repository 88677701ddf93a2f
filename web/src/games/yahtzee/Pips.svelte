<!-- One face of a die, filling its parent. -->
<script lang="ts">
  import { pipsOf } from "./pips.ts";

  const { face }: { face: number } = $props();
</script>

<svg viewBox="0 0 100 100" aria-hidden="true"><path d={pipsOf(face)} /></svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: 100%;
    stroke: currentColor;
    stroke-linecap: round;
    stroke-width: 18;
  }
</style>
