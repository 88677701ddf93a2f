<!-- The leagues, parties and challenges that the player is in. -->
<script lang="ts">
  import type { Challenge } from "#api";
  import { GAME_TITLES } from "#rules/titles.ts";
  import * as t from "#text/friends";
  import * as standings from "#text/standings";
  import { api } from "#web/platform/api.ts";
  import { localDateText } from "#web/platform/format/dates.ts";
  import { playersText } from "#web/platform/format/numbers.ts";
  import { challengePath } from "#web/play/challenge-path.ts";
  import { revisitable } from "#web/session/revisitable.svelte.ts";
  import { asAnyone, session } from "#web/session/session.svelte.ts";
  import { scorePhrase } from "#web/standings/score-phrase.ts";
  import Loaded from "#web/ui/Loaded.svelte";
  import LinkList from "./LinkList.svelte";

  const own = revisitable(
    () => "friends",
    () =>
      asAnyone(async () =>
        session.token
          ? Promise.all([api.myLeagues(), api.myParties(), api.myChallenges()])
          : ([[], [], []] as const),
      ),
  );

  function noteOn(challenge: Challenge): string {
    const { mine, state, entries, closesAt } = challenge;
    const standing =
      mine && (mine.score === null ? t.unfinished() : scorePhrase(challenge, mine.score));
    const closing = state === "closed" ? t.closed() : t.until({ date: localDateText(closesAt) });
    return [
      standing ?? standings.notPlayed(),
      t.finishedCount({ count: entries.length }),
      closing,
    ].join(" · ");
  }

  function titleOf({ game, sender }: Challenge): string {
    const isOthers = sender && sender.id !== session.player?.id;
    return isOthers
      ? t.gameFrom({ game: GAME_TITLES[game], name: sender.name })
      : GAME_TITLES[game];
  }
</script>

<Loaded of={own} rows={1}>
  {#snippet children([leagues, parties, challenges])}
    <LinkList
      title={t.yourLeagues()}
      links={leagues.map(({ id, name, members }) => ({
        href: `/leagues/${id}`,
        label: name,
        name,
        note: playersText(members),
      }))}
    />
    <LinkList
      title={t.yourParties()}
      links={parties.map(({ id, createdAt, ended, members, games }) => ({
        href: `/parties/${id}`,
        label: ended ? localDateText(createdAt) : t.stillGoing({ date: localDateText(createdAt) }),
        note: `${playersText(members)} · ${standings.games({ count: games.length })}`,
      }))}
    />
    <LinkList
      title={t.yourChallenges()}
      links={challenges.map((challenge) => ({
        href: challengePath(challenge),
        label: titleOf(challenge),
        name: challenge.sender?.name,
        note: noteOn(challenge),
      }))}
    />
  {/snippet}
</Loaded>
