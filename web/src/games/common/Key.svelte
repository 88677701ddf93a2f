<!-- A button that lies on a board's felt. -->
<script lang="ts">
  import type { HTMLButtonAttributes } from "svelte/elements";

  type Passed = "aria-label" | "aria-keyshortcuts" | "title";

  interface Props extends Pick<HTMLButtonAttributes, Passed | "disabled" | "onclick" | "children"> {
    /** The board's main action. */
    main?: boolean;
    busy?: boolean;
    autofocus?: boolean;
  }

  const { main, busy, disabled, autofocus, onclick, children, ...passed }: Props = $props();
</script>

<button
  type="button"
  class={{ main, busy }}
  title={passed.title}
  data-autofocus={autofocus ? "" : undefined}
  aria-label={passed["aria-label"]}
  aria-keyshortcuts={passed["aria-keyshortcuts"]}
  aria-disabled={disabled || busy ? true : undefined}
  onclick={(event) => (disabled || busy ? event.preventDefault() : onclick?.(event))}
>
  {@render children?.()}
</button>

<style>
  button {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: var(--space-2);
    min-width: var(--key-width, var(--tap));
    min-height: var(--key-height, var(--tap));
    padding: 0 var(--key-padding, var(--space-3));
    border: 1px solid #ffffff59;
    border-radius: var(--radius-m);
    background: #ffffff14;
    color: #fff;
    font-weight: 600;
    line-height: 1.1;
    transition:
      background var(--quick),
      translate var(--quick);
  }

  .main {
    border-color: transparent;
    background: #fbf3df;
    color: #2a2118;
    box-shadow: 0 3px 0 #b9a87f;
  }

  @media (hover: hover) {
    button:hover:not([aria-disabled]) {
      background: #ffffff29;
    }

    .main:hover:not([aria-disabled]) {
      background: #fff;
    }
  }

  button:active:not([aria-disabled]),
  .busy {
    translate: 0 2px;
    box-shadow: none;
  }

  [aria-disabled]:not(.busy) {
    border-color: #ffffff26;
    background: #0000001f;
    color: #ffffffa6;
    box-shadow: none;
    cursor: default;
  }

  @media (forced-colors: active) {
    [aria-disabled]:not(.busy) {
      color: GrayText;
    }
  }
</style>
