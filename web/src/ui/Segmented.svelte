<script lang="ts" generics="Value">
  import type { ChoiceProps } from "./choice.ts";

  let { label, hideLabel, value = $bindable(), options }: ChoiceProps<Value> = $props();

  const name = $props.id();
</script>

<fieldset>
  <legend class={hideLabel ? "visually-hidden" : "field-label"}>{label}</legend>
  <div>
    {#each options as option (option.value)}
      <label translate={option.isName ? "no" : undefined}>
        <input
          type="radio"
          {name}
          checked={option.value === value}
          onchange={() => (value = option.value)}
        />
        {option.label}
      </label>
    {/each}
  </div>
</fieldset>

<style>
  legend {
    margin-bottom: var(--space-1);
  }

  div {
    display: flex;
    flex-wrap: wrap;
    gap: 2px;
    padding: 3px;
    border: 1px solid transparent;
    border-radius: var(--radius-m);
    background: var(--sunken);
  }

  label {
    position: relative;
    display: grid;
    flex: 1 1 auto;
    place-items: center;
    min-width: 2rem;
    min-height: 2.375rem;
    padding: 0 var(--space-1);
    font-size: clamp(var(--text-s), 4vw, var(--text-m));
    border-radius: var(--radius-s);
    color: var(--ink-soft);
    font-weight: 600;
    text-align: center;
  }

  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    opacity: 0;
    cursor: pointer;
  }

  label:hover {
    color: var(--ink);
  }

  label:has(:checked) {
    background: var(--accent);
    color: var(--on-accent);

    @media (forced-colors: active) {
      border: 2px solid Highlight;
    }
  }

  label:has(:focus-visible) {
    outline: 3px solid var(--focus);
    outline-offset: 2px;
  }
</style>
