<script lang="ts">
  import { CONTACT_EMAIL, SITE_NAME } from "#web/platform/site.ts";
  import Page from "#web/ui/Page.svelte";

  // An address may hold `?`, `#` or `%`, which mean something else in a link.
  const mailto = `mailto:${CONTACT_EMAIL.split("@").map(encodeURIComponent).join("@")}`;
</script>

<Page
  title="Privacy"
  lead="No sign-up, no email address, no adverts and no trackers."
  width="narrow"
>
  <div class="prose">
    <h2>In your browser</h2>
    <p>
      {SITE_NAME} loads nothing from any other site. Your browser’s own storage holds your name, the key
      that says who you are, your settings, the tips that you have seen, some personal bests, your score
      pad, and your Skill and mistakes in each game. It also keeps the site itself, what you have typed
      and not yet sent, any move still to be sent, and the games that are played on this device alone,
      which never reach the server.
    </p>
    <p>
      Once you play, one cookie holds a copy of that key for up to 400 days, because some browsers
      empty their storage after a week away. It does nothing but sign you back in. Clearing both
      signs you out, so add a passkey or make a recovery code first.
    </p>

    <p>
      A passkey is kept by your device or your password manager, with your name and your random id.
      Removing it here stops it working, but only you can delete it there.
    </p>

    <h2>On the server</h2>
    <p>Looking around makes no player. Once you play, pick a name or join a league, we keep:</p>
    <ul>
      <li>a random id, your name, and when you first came;</li>
      <li>scrambled copies of your keys and recovery code, from which they can’t be worked out;</li>
      <li>
        if you add a passkey, its id, its public key, its count of uses, and when it was made and
        last used. Your fingerprint, face or PIN never leaves your device;
      </li>
      <li>your games, move by move, with any names that you type for other players;</li>
      <li>your scores and their totals, rating, streak, leagues, challenges and parties;</li>
      <li>your score in each daily, for as long as you keep your player;</li>
      <li>any reports of your name until they are dealt with, but not who made them;</li>
      <li>
        if you turn notifications on, your browser’s push address, and a reminder’s hour and time
        zone. Notifications pass, encrypted, through your browser maker’s push service.
      </li>
    </ul>
    <p>
      Ranked games stay, since a leaderboard may link to them. Others are removed about 90 days
      after they end, though your charts keep their scores.
    </p>
    <p>
      Your network address is not stored or logged. To limit abuse, new players, reports and wrong
      recovery or party codes are counted by the hour under a scrambled form of it. We also keep
      each day’s totals of players and games, which name nobody.
    </p>

    <h2>What others see</h2>
    <p>
      Your name, your scores and the replays behind them are public on the leaderboards, unless you
      choose “Keep me off the public boards” on your page. If you first come by a party, you start
      off the boards, and are asked at your first ranked result. Anyone with the link to a game, a
      league, a friend’s challenge or a party can see it, with the names in it. Your name need not
      be your real one.
    </p>

    <h2>Taking it back</h2>
    <p>
      On <a href="/me">your page</a> you can change your name, download your data, or delete yourself.
      Deleting takes you off every board and league, and your name off every game. The moves remain, without
      a name, because they may be someone else’s history too. Backups are gone within 35 days. We keep
      only your random id and when you left, so that restoring one can’t bring you back.
    </p>

    {#if CONTACT_EMAIL}
      <h2>Who runs this site</h2>
      <p>
        To ask about your data, or about anything else here, write to whoever runs {SITE_NAME}, at
        <a href={mailto}>{CONTACT_EMAIL}</a>.
      </p>
    {/if}
  </div>
</Page>
