<!-- The leagues, parties and challenges that the player is in. -->
<script lang="ts">
  import type { Challenge } from "#api";
  import { plural } from "#rules/text.ts";
  import { GAME_TITLES } from "#rules/titles.ts";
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
      mine && (mine.score === null ? "Unfinished" : scorePhrase(challenge, mine.score));
    const closing = state === "closed" ? "closed" : `until ${localDateText(closesAt)}`;
    return `${standing ?? "Not played"} · ${entries.length} finished · ${closing}`;
  }

  function titleOf({ game, sender }: Challenge): string {
    const isOthers = sender && sender.id !== session.player?.id;
    return GAME_TITLES[game] + (isOthers ? ` from ${sender.name}` : "");
  }
</script>

<Loaded of={own} rows={1}>
  {#snippet children([leagues, parties, challenges])}
    <LinkList
      title="Your leagues"
      links={leagues.map(({ id, name, members }) => ({
        href: `/leagues/${id}`,
        label: name,
        note: playersText(members),
      }))}
    />
    <LinkList
      title="Your parties"
      links={parties.map(({ id, createdAt, ended, members, games }) => ({
        href: `/parties/${id}`,
        label: `${localDateText(createdAt)}${ended ? "" : ": still going"}`,
        note: `${playersText(members)} · ${plural(games.length, "game")}`,
      }))}
    />
    <LinkList
      title="Your challenges"
      links={challenges.map((challenge) => ({
        href: challengePath(challenge),
        label: titleOf(challenge),
        note: noteOn(challenge),
      }))}
    />
  {/snippet}
</Loaded>
