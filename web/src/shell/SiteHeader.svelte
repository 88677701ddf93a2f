<script lang="ts">
  import * as t from "#text/shell";
  import { linkTo } from "#web/platform/addresses/links.ts";
  import { currentPath } from "#web/platform/addresses/navigation.ts";
  import { SITE_NAME } from "#web/platform/site.ts";
  import Icon from "#web/ui/Icon.svelte";
  import BackButton from "./BackButton.svelte";

  const SECTIONS = [
    { href: "/daily", label: t.daily, icon: "calendar" },
    { href: "/leaderboards", label: t.leaderboards, icon: "trophy" },
    { href: "/friends", label: t.friends, icon: "people" },
    { href: "/me", label: t.you, icon: "person" },
  ] as const;

  /** A longer name is set smaller. */
  const SHORT_NAME = 12;

  const WITH_FRIENDS = ["leagues", "challenges", "parties", "join"];

  const firstPath = currentPath();
  const folder = $derived(currentPath().split("/")[1] ?? "");
  const section = $derived(WITH_FRIENDS.includes(folder) ? "/friends" : `/${folder}`);
</script>

<header class={{ playing: section === "/match" }}>
  {#if section !== "/"}<BackButton {firstPath} />{/if}
  <a class={["brand display", { long: SITE_NAME.length > SHORT_NAME }]} href={linkTo("/")}>
    <img src="/icon.svg" alt="" width="32" height="32" /><span translate="no">{SITE_NAME}</span>
  </a>
  <nav aria-label={t.siteNavigation()}>
    {#each SECTIONS as { href, label, icon } (href)}
      <a href={linkTo(href)} aria-current={href === section ? "page" : undefined}>
        <Icon name={icon} />{label()}
      </a>
    {/each}
  </nav>
</header>

<style>
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    max-width: calc(var(--page-width) + 2 * var(--gutter));
    min-height: 4rem;
    margin-inline: auto;
    padding-inline: var(--gutter);
  }

  a {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    min-height: var(--tap);
    border-radius: var(--radius-m);
    color: var(--ink);
    text-decoration: none;
  }

  .brand {
    min-width: 0;
    margin-inline-end: auto;
    font-size: 1.5rem;
    line-height: 1.1;
    overflow-wrap: anywhere;
  }

  .long {
    font-size: 1.125rem;
  }

  /* A match counts on the header's height, so here the name wraps and the header does not. */
  @media (width >= 44rem) {
    header {
      flex-wrap: nowrap;
    }
  }

  @media (display-mode: standalone) and (width < 44rem) {
    .brand:not(:first-child) img {
      display: none;
    }
  }

  nav {
    display: flex;
  }

  nav a {
    padding-inline: 0.875rem;
    color: var(--ink-soft);
    font-weight: 600;
  }

  nav a:is(:hover, :active) {
    color: var(--ink);
  }

  nav a[aria-current] {
    background: var(--sunken);
    color: var(--ink);

    @media (forced-colors: active) {
      text-decoration: underline;
    }
  }

  /* On a phone a match needs the room, and has its own way home. */
  @media (width < 44rem) or (height < 30rem) {
    .playing {
      display: none;
    }
  }

  @media (width < 44rem) {
    header {
      min-height: 3.5rem;
    }

    img {
      width: 1.625rem;
      height: 1.625rem;
    }

    .brand {
      flex-grow: 999;
      gap: 0.375rem;
      font-size: 1.125rem;
    }

    /* When the name leaves it a row of its own, it spreads out over that row. */
    nav {
      flex-grow: 1;
      justify-content: space-between;
    }

    nav a {
      flex-direction: column;
      justify-content: center;
      gap: 1px;
      min-width: 2.5rem;
      padding: var(--space-1) 0.3125rem;
      font-size: 0.6875rem;
    }

    nav :global(svg) {
      font-size: 1rem;
    }
  }

  @media (width < 22.5rem) {
    img {
      display: none;
    }
  }
</style>
