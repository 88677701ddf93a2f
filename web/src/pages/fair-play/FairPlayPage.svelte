<script lang="ts">
  import { listed } from "#rules/text.ts";
  import { GAME_IDS, GAME_TITLES } from "#rules/titles.ts";
  import * as t from "#text/fair-play";
  import { cardOf } from "#web/games/cards.ts";
  import Page from "#web/ui/Page.svelte";
  import Sentence from "#web/ui/Sentence.svelte";
  import Checker from "./Checker.svelte";

  function gamesFor(seats: number): string {
    const games = GAME_IDS.filter((game) => cardOf(game).quickSeats.length === seats);
    return listed(games.map((game) => GAME_TITLES[game]));
  }
</script>

<Page title={t.title()} lead={t.lead()} width="narrow">
  <Checker />
  <div class="prose">
    <h2>{t.refereeHeading()}</h2>
    <p><Sentence of={t.referee()} boards="/leaderboards" /></p>

    <h2>{t.diceHeading()}</h2>
    <p>{t.dice()}</p>

    <h2>{t.rankedHeading()}</h2>
    <ul>
      <li><Sentence of={t.rankedDailies()} daily="/daily" /></li>
      <li>{t.rankedSolo({ games: gamesFor(1), wordGame: GAME_TITLES.adagrams })}</li>
      <li>{t.rankedDuels({ games: gamesFor(2) })}</li>
    </ul>
    <p>
      {t.neverRanked({ codeGame: GAME_TITLES.mastermind, discGame: GAME_TITLES["connect-four"] })}
    </p>

    <h2>{t.placesHeading()}</h2>
    <ul>
      <li>{t.ties()}</li>
      <li>{t.days()}</li>
      <li>{t.privateDeals()}</li>
      <li>{t.provisional()}</li>
      <li>{t.ceiling()}</li>
    </ul>

    <h2>{t.limitsHeading()}</h2>
    <p><Sentence of={t.limits()} league="/friends?start=league" /></p>
  </div>
</Page>
