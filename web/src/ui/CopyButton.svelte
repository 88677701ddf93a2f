<script lang="ts">
  import type { ComponentProps } from "svelte";
  import * as t from "#text/ui";
  import { copyText } from "#web/platform/browser/share.ts";
  import { announce } from "./announcer.svelte.ts";
  import Button from "./Button.svelte";
  import FieldError from "./FieldError.svelte";

  interface Props extends Pick<ComponentProps<typeof Button>, "variant" | "size"> {
    text: string;
    label?: string;
  }

  const { text, label = t.copy(), variant, size }: Props = $props();

  const CONFIRM_MS = 2000;
  let copied = $state<boolean | null>(null);

  async function copy(): Promise<void> {
    copied = await copyText(text);
    if (!copied) return;
    announce(t.copiedNews());
    setTimeout(() => (copied = null), CONFIRM_MS);
  }
</script>

<Button {variant} {size} icon={copied ? "check" : "copy"} onclick={copy}>
  {copied ? t.copied() : label}
</Button>
<FieldError error={copied === false ? t.cannotCopy() : null} />
