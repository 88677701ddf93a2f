<script lang="ts">
  import { headToHead } from "#messages/match.ts";
  import { GAME_TITLES } from "#rules/titles.ts";
  import * as t from "#text/lobby";
  import OptionsNote from "#web/games/common/OptionsNote.svelte";
  import GameArt from "#web/games/GameArt.svelte";
  import { linkTo } from "#web/platform/addresses/links.ts";
  import { localMomentText } from "#web/platform/format/dates.ts";
  import { durationText } from "#web/platform/format/durations.ts";
  import { pause } from "#web/platform/pause.svelte.ts";
  import { SITE_NAME } from "#web/platform/site.ts";
  import { othersIn, seatNames } from "#web/play/match-text.ts";
  import { searching } from "#web/play/opponents/searching.svelte.ts";
  import Button from "#web/ui/Button.svelte";
  import Head from "#web/ui/Head.svelte";
  import Sentence from "#web/ui/Sentence.svelte";
  import WithNames from "#web/ui/WithNames.svelte";
  import type { LiveMatch } from "../live/live-match.svelte.ts";
  import Offline from "../parts/Offline.svelte";
  import SoundSwitch from "../parts/SoundSwitch.svelte";
  import TopBar from "../parts/TopBar.svelte";
  import JoinForm from "./JoinForm.svelte";
  import OpenOffer from "./OpenOffer.svelte";
  import RematchOffer from "./RematchOffer.svelte";
  import Searching from "./Searching.svelte";
  import WaitingForPlayers from "./WaitingForPlayers.svelte";
  import { lobbyHeading, partIn, whyCalledOff, whyOutside } from "./wording.ts";

  const { live }: { live: LiveMatch } = $props();

  const { match } = $derived(live.playback);
  const title = $derived(GAME_TITLES[match.game]);
  const names = $derived([...seatNames(match.seats), ...othersIn(match)]);
  const part = $derived(partIn(match));
  const heading = $derived(lobbyHeading(match, searching.game === match.game));
  const expiresAt = $derived(
    part !== "searching" && match.status.phase === "waiting" && match.status.expiresAt,
  );
</script>

<Head title="{heading} · {title}" description={t.description({ title, site: SITE_NAME })} />

<div class="phone"><TopBar><a class="display" href={linkTo("/")}>{SITE_NAME}</a></TopBar></div>
<div class="lobby card stack" data-lobby={part}>
  <header>
    <GameArt game={match.game} />
    <div>
      <h1 tabindex="-1"><WithNames text={heading} {names} /></h1>
      <p class="muted">
        {match.secondsPerStep
          ? t.withClock({ title, time: durationText(match.secondsPerStep) })
          : title}
      </p>
      <OptionsNote game={match.game} options={match.options} />
      {#if match.series}<p><b><WithNames text={headToHead(match, names)} {names} /></b></p>{/if}
    </div>
  </header>
  {#if live.trouble && !pause.isOn}<Offline {live} />{/if}
  {#if part === "searching"}
    <Searching {live} />
  {:else if part === "offering"}
    <OpenOffer {live} />
  {:else if part === "called-off" || part === "outside"}
    <p><WithNames text={part === "outside" ? whyOutside(match) : whyCalledOff(match)} {names} /></p>
    <Button variant="primary" href="/play/{match.game}">{t.setUpNew()}</Button>
  {:else if part === "offered"}
    <RematchOffer {live} />
  {:else if part === "invited"}
    <JoinForm {live} />
  {:else}
    <WaitingForPlayers {live} />
  {/if}
  {#if match.status.phase === "waiting" || searching.game === match.game}
    <footer>
      <p class="small muted">
        {#if expiresAt && !pause.isOn}
          <Sentence of={t.expires({ moment: localMomentText(expiresAt) })}>
            {#snippet time(text: string)}<time datetime={expiresAt}>{text}</time>{/snippet}
          </Sentence>
        {/if}
      </p>
      <SoundSwitch>{t.sound()}</SoundSwitch>
    </footer>
  {/if}
</div>

<style>
  .lobby {
    --gap: clamp(var(--space-4), 3vw, var(--space-5));
    max-width: 36rem;
    margin-inline: auto;
  }

  header {
    display: grid;
    grid-template-columns: clamp(4.5rem, 22%, 8rem) minmax(0, 1fr);
    align-items: center;
    gap: var(--space-4);
  }

  h1 {
    font-size: clamp(1.25rem, 5.5vw, 2rem);
  }

  header p {
    font-size: clamp(var(--text-s), 3.5vw, var(--text-m));
  }

  footer {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-2);
    margin-block: calc(-1 * var(--space-2));
  }

  footer > :global(.button) {
    flex: none;
  }

  .phone a {
    color: inherit;
    font-size: 1.125rem;
    overflow-wrap: anywhere;
    text-decoration: none;
  }

  @media (width >= 44rem) and (height >= 30rem) {
    .phone {
      display: none;
    }

    .lobby {
      margin-top: var(--space-6);
    }
  }
</style>
