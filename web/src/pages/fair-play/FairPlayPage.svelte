<script lang="ts">
  import { listed } from "#rules/text.ts";
  import { GAME_IDS, GAME_TITLES } from "#rules/titles.ts";
  import { cardOf } from "#web/games/cards.ts";
  import Page from "#web/ui/Page.svelte";
  import Checker from "./Checker.svelte";

  function gamesFor(seats: number): string {
    const games = GAME_IDS.filter((game) => cardOf(game).quickSeats.length === seats);
    return listed(games.map((game) => GAME_TITLES[game]));
  }
</script>

<Page title="Fair play" lead="What the leaderboards promise, and what they can’t." width="narrow">
  <Checker />
  <div class="prose">
    <h2>The server is the referee</h2>
    <p>
      Your browser sends moves, never scores. The server deals, checks each move and adds up the
      result. That is why every row of every <a href="/leaderboards">leaderboard</a> has a replay.
    </p>

    <h2>Dice you can check</h2>
    <p>
      Before a game starts, the server picks a secret seed and shows its fingerprint in the game’s
      menu. Each throw comes from that seed and from a random id that your browser gives the move,
      so neither side can steer it. Hands and codes come from the same seed. When the game ends the
      seed is shown, and anyone can check the whole record here.
    </p>

    <h2>What is ranked</h2>
    <ul>
      <li>The <a href="/daily">dailies</a>: one attempt at each, spent when it starts.</li>
      <li>Solo {gamesFor(1)}, with the standard options.</li>
      <li>
        {gamesFor(2)} against a bot, or against a stranger who is there at the same time. Two people are
        rated against each other once a day, and leaving a game in which you have moved is a loss.
      </li>
    </ul>
    <p>
      Practice, invitations, open offers, a bot game while you look for an opponent, shared devices,
      loaded boards and codes set by a friend are never ranked. You have one ranked Mastermind code
      and one rated Connect Four game open at a time, and the first move alternates. Hints and tools
      decline a position that you are playing for a board.
    </p>

    <h2>How places are decided</h2>
    <ul>
      <li>Equal scores share a rank, and the earlier is listed first. Speed breaks no tie.</li>
      <li>
        A day starts at midnight UTC, and a week on Monday. A daily belongs to the day on which you
        start it, and is resigned an hour after that day ends.
      </li>
      <li>Each player’s daily deal is private, so that nobody can learn it beforehand.</li>
      <li>
        A rating has its margin of doubt taken off, so that one lucky win tops nothing. It is
        provisional, and off the board, until the fifth game. After your first game, beating a
        provisional player adds nothing.
      </li>
      <li>
        Anyone can make guests to beat, so only the bots can vouch for a player. Games against
        people lift a rating no higher than a ceiling, which starts at 1200 and rises as you beat
        the bots.
      </li>
    </ul>

    <h2>What we can’t promise</h2>
    <p>
      A place means “played here, under these rules”, not “played without help”. A solver in another
      tab can’t be detected, and nor can one person playing under two names. Please don’t. You can
      report a name, and the site’s operator can change it or hide its player. For a contest among
      people you trust, <a href="/friends?start=league">start a league</a>.
    </p>
  </div>
</Page>
