<script lang="ts" generics="Value">
  import type { ChoiceProps } from "./choice.ts";
  import Icon from "./Icon.svelte";

  let { label, hideLabel, value = $bindable(), options }: ChoiceProps<Value> = $props();

  const id = $props.id();
</script>

<div class="field">
  <label for={id} class={hideLabel ? "visually-hidden" : "field-label"}>{label}</label>
  <div class="box">
    <select {id} class="control" bind:value>
      {#each options as option (option.value)}
        <option value={option.value} translate={option.isName ? "no" : undefined}>
          {option.label}
        </option>
      {/each}
    </select>
    <span><Icon name="down" /></span>
  </div>
</div>

<style>
  .box {
    position: relative;
  }

  select {
    padding-inline-end: 2.25rem;
    appearance: none;
    cursor: pointer;
  }

  span {
    position: absolute;
    inset: 0 var(--space-3) 0 auto;
    display: grid;
    place-items: center;
    pointer-events: none;
  }
</style>
