<script lang="ts">
  import { untrack, type Snippet } from "svelte";
  import type { HTMLInputAttributes } from "svelte/elements";
  import { keepDraft } from "./drafts.ts";
  import FieldError from "./FieldError.svelte";
  import WithNames from "./WithNames.svelte";

  type Passed =
    "autocapitalize" | "autocomplete" | "dir" | "placeholder" | "readonly" | "spellcheck";

  interface Props extends Pick<HTMLInputAttributes, Passed | "onfocus"> {
    label: string;
    hideLabel?: boolean;
    value: string;
    error?: string | null;
    hint?: string;
    /** The names that the hint may hold. */
    names?: readonly string[] | undefined;
    autofocus?: boolean;
    /** What is typed outlasts a reload and Back, unless it is a secret or is kept some other way. */
    keepsDraft?: boolean;
    /** Stands beside the input: its button. */
    after?: Snippet;
  }

  let {
    label,
    hideLabel,
    value = $bindable(),
    error,
    hint,
    names,
    autofocus,
    keepsDraft = true,
    after,
    ...passed
  }: Props = $props();

  const id = $props.id();

  let isEdited = false;
  untrack(() => {
    if (!keepsDraft) return;
    keepDraft(label, {
      read: () => (isEdited ? value : undefined),
      write: (text: string) => ([value, isEdited] = [text, true]),
    });
  });
</script>

<div class="field">
  <label for={id} class={hideLabel ? "visually-hidden" : "field-label"}>{label}</label>
  <div class="line">
    <input
      {id}
      class="control"
      autocapitalize={passed.autocapitalize}
      autocomplete={passed.autocomplete ?? "off"}
      dir={passed.dir}
      placeholder={passed.placeholder}
      readonly={passed.readonly}
      spellcheck={passed.spellcheck}
      data-autofocus={autofocus ? "" : undefined}
      aria-invalid={error ? true : undefined}
      aria-describedby={error || hint ? `${id}-note` : undefined}
      onfocus={passed.onfocus}
      oninput={() => (isEdited = true)}
      bind:value
    />
    {@render after?.()}
  </div>
  <FieldError id="{id}-note" {error} />
  {#if hint && !error}<p id="{id}-note" class="small muted">
      <WithNames text={hint} {names} />
    </p>{/if}
</div>

<style>
  .field {
    text-align: start;
  }

  .line {
    display: flex;
    gap: var(--space-2);
  }

  .line > :global(:not(input)) {
    flex: none;
  }
</style>
