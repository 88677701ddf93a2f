<!-- Asks someone who is joining something what to call them. -->
<script lang="ts">
  import * as t from "#text/ui";
  import TextField from "./TextField.svelte";

  interface Props {
    value: string;
    hint?: string;
    /** The names that the hint may hold. */
    names?: readonly string[];
    error?: string | null;
  }

  let { value = $bindable(), hint = t.nameHint(), names, error }: Props = $props();
</script>

<TextField
  label={t.yourName()}
  {hint}
  {names}
  {error}
  bind:value
  autocomplete="nickname"
  dir="auto"
/>
