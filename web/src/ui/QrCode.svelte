<script lang="ts">
  import * as t from "#text/ui";

  const { text }: { text: string } = $props();

  let code = $state.raw<{ size: number; path: string }>();

  $effect(() => void draw(text));

  async function draw(content: string): Promise<void> {
    // Without the encoder there is still the link.
    const encoder = await import("./qr.ts").catch(() => null);
    code = encoder?.qrPath(content);
  }
</script>

<svg viewBox="0 0 {code?.size ?? 1} {code?.size ?? 1}" role="img" aria-label={t.qrCode()}>
  <path d={code?.path} />
</svg>

<style>
  svg {
    flex: none;
    width: 9.5rem;
    height: 9.5rem;
    border: 1px solid var(--line);
    border-radius: var(--radius-m);
    background: #fff;
    fill: #1b1610;
    shape-rendering: crispEdges;
    forced-color-adjust: none;
  }
</style>
