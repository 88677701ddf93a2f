<script lang="ts">
  import type { HTMLButtonAttributes } from "svelte/elements";
  import { linkTo } from "#web/platform/addresses/links.ts";
  import Icon from "./Icon.svelte";
  import type { IconName } from "./icons.ts";

  type Passed = "aria-label" | "aria-describedby" | "aria-expanded" | "aria-pressed";

  interface Props extends Pick<HTMLButtonAttributes, Passed | "type" | "onclick" | "children"> {
    variant?: "primary" | "secondary" | "quiet" | "danger";
    size?: "small" | "large";
    icon?: IconName;
    href?: string;
    /** The name of the file that `href` is saved as. */
    download?: string;
    busy?: boolean;
    disabled?: boolean;
    autofocus?: boolean;
  }

  const {
    variant = "secondary",
    size,
    icon,
    type = "button",
    href,
    download,
    busy = false,
    disabled = false,
    onclick,
    children,
    autofocus,
    ...passed
  }: Props = $props();

  const classes = $derived(["button", variant, size && `size-${size}`, { busy, bare: !children }]);
</script>

{#snippet content()}
  {#if icon}<Icon name={icon} />{/if}
  {@render children?.()}
{/snippet}

{#if href}
  <a
    href={linkTo(href)}
    {download}
    class={classes}
    data-autofocus={autofocus ? "" : undefined}
    aria-label={passed["aria-label"]}
  >
    {@render content()}
  </a>
{:else}
  <!-- A button with `disabled` would drop the keyboard's focus. -->
  <button
    {type}
    class={classes}
    data-autofocus={autofocus ? "" : undefined}
    aria-label={passed["aria-label"]}
    aria-describedby={passed["aria-describedby"]}
    aria-expanded={passed["aria-expanded"]}
    aria-pressed={passed["aria-pressed"]}
    aria-disabled={disabled || busy || undefined}
    onclick={(event) => (disabled || busy ? event.preventDefault() : onclick?.(event))}
  >
    {@render content()}
  </button>
{/if}

<style>
  .button {
    --edge: color-mix(in srgb, var(--fill), black 30%);
    position: relative;
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: var(--space-2);
    min-width: var(--tap);
    min-height: var(--tap);
    padding: var(--space-1) 1.125rem;
    border: 1px solid transparent;
    border-radius: var(--radius-m);
    background: var(--fill);
    box-shadow: 0 2px 0 var(--edge);
    color: var(--on-accent);
    font-weight: 600;
    line-height: 1.2;
    text-align: center;
    text-decoration: none;
    user-select: none;
    transition:
      translate var(--quick),
      box-shadow var(--quick);
  }

  .primary {
    --fill: var(--accent);
  }

  .danger {
    --fill: var(--bad);
  }

  .secondary {
    --fill: var(--surface);
    --edge: color-mix(in srgb, var(--line-strong) 55%, var(--paper));
    border-color: var(--edge);
    color: var(--ink);
  }

  .quiet {
    --fill: transparent;
    padding-inline: var(--space-3);
    border: 0;
    box-shadow: none;
    color: var(--ink-soft);
  }

  .size-small {
    min-width: 2.25rem;
    min-height: 2.25rem;
    padding-inline: var(--space-3);
    font-size: var(--text-s);
  }

  .size-large {
    min-height: 3.25rem;
    padding-inline: var(--space-5);
    font-size: 1.125rem;
  }

  .bare {
    flex: none;
    padding: 0;
  }

  @media (hover: hover) {
    .button:hover:not([aria-disabled]) {
      background: color-mix(in srgb, var(--fill), var(--ink) 8%);
    }
  }

  .button:active:not([aria-disabled]),
  .busy {
    translate: 0 2px;
    box-shadow: none;
  }

  [aria-disabled]:not(.busy) {
    box-shadow: none;
    opacity: 0.45;
    cursor: not-allowed;

    @media (forced-colors: active) {
      color: GrayText;
    }
  }

  .busy {
    cursor: progress;
  }

  .busy::after {
    position: absolute;
    inset: auto 25% 3px;
    border-top: 2px solid;
    border-radius: 1px;
    content: "";
    animation: work 700ms ease-in-out infinite alternate;
  }

  @keyframes work {
    from {
      scale: 0.1 1;
    }
  }
</style>
