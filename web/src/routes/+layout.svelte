<script lang="ts">
  import "#web/ui/styles/index.css";
  import font from "@fontsource/young-serif/files/young-serif-latin-400-normal.woff2";
  import { afterNavigate } from "$app/navigation";
  import { navigating, page } from "$app/state";
  import * as t from "#text/shell";
  import { surviveTranslators } from "#web/platform/browser/translators.ts";
  import { session } from "#web/session/session.svelte.ts";
  import BackgroundTasks from "#web/shell/BackgroundTasks.svelte";
  import GamePreloader from "#web/shell/GamePreloader.svelte";
  import PageWarnings from "#web/shell/PageWarnings.svelte";
  import SearchTags from "#web/shell/SearchTags.svelte";
  import SessionWatch from "#web/shell/SessionWatch.svelte";
  import SiteFooter from "#web/shell/SiteFooter.svelte";
  import SiteHeader from "#web/shell/SiteHeader.svelte";
  import SiteUpdates from "#web/shell/SiteUpdates.svelte";
  import { announcements } from "#web/ui/announcer.svelte.ts";
  import { isPartAwaited } from "#web/ui/awaited-parts.svelte.ts";
  import { draftSnapshot } from "#web/ui/drafts.ts";
  import PressGuard from "#web/ui/presses/PressGuard.svelte";

  import.meta.glob("../games/*/theme.css", { eager: true });

  const { children } = $props();

  let main: HTMLElement;

  export const snapshot = draftSnapshot;

  $effect(() => surviveTranslators(document.body));

  afterNavigate(({ type }) => {
    // `app.html` waits for this.
    if (type === "enter") dispatchEvent(new Event("alive"));
    else if (!main.contains(document.activeElement)) {
      (main.querySelector("h1") ?? main).focus({ preventScroll: true });
    }
  });
</script>

<svelte:head>
  <!-- A match can show nothing until its scripts have come, so they have the line first. -->
  {#if page.route.id !== "/match/[id]"}
    <link rel="preload" href={font} as="font" type="font/woff2" crossorigin="anonymous" />
  {/if}
</svelte:head>

<PressGuard />
<GamePreloader />
<SearchTags />
<a class="skip" href="#main">{t.skip()}</a>
{#if navigating.to || isPartAwaited()}<div class="progress" data-progress></div>{/if}
<SiteHeader />
<main id="main" tabindex="-1" bind:this={main}>
  <PageWarnings /><SessionWatch /><BackgroundTasks
  />{#key session.wasRestored}{@render children()}{/key}
</main>
<SiteFooter />
<SiteUpdates />
<div class="visually-hidden" aria-live="polite" data-announcer>
  {#each announcements as { id, text } (id)}<p>{text}</p>{/each}
</div>

<style>
  main {
    max-width: calc(var(--page-width) + 2 * var(--gutter));
    /* The footer starts out of view, so that it doesn't jump when the page arrives. */
    min-height: 100svh;
    margin-inline: auto;
    padding: 0 var(--gutter) var(--space-7);
  }

  .skip {
    position: fixed;
    top: var(--space-2);
    left: var(--space-2);
    z-index: 10;
    padding: var(--space-3) var(--space-4);
    border-radius: var(--radius-m);
    background: var(--surface);
  }

  .skip:not(:focus) {
    opacity: 0;
    translate: 0 -200%;
  }

  .progress {
    position: fixed;
    inset: 0 10% auto 0;
    z-index: 10;
    height: 3px;
    background: var(--accent);
    transform-origin: left;
    animation: progress 4s var(--ease);
  }

  @keyframes progress {
    from {
      scale: 0.1 1;
    }
  }
</style>
