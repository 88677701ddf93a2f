import { PERIODS } from "#api";
import { GAME_IDS, GAME_TITLES, plural, quote, type GameId } from "#rules";

type Entry = readonly [status: number, sentence: string | ((...facts: never[]) => string)];

/** All that the server itself refuses, by code. A code with several sentences has `code/case` keys. */
// prettier-ignore
export const PROBLEMS = {
  // Requests
  "no-such-route": [404, "There is no such route."],
  "not-json": [400, "The body is not JSON."],
  "malformed": [400, "The body must be a JSON object."],
  "body-too-large": [413, (bytes: number) => `A request has at most ${bytes / 1024} KiB.`],
  "bad-query": [400, (fault: string) => fault],
  "bad-query/limit": [422, (most: number) => `The limit is from 1 to ${most}.`],
  "bad-cursor": [400, "That cursor did not come from this list."],
  "rate-limited": [429, (what: string, seconds: number) =>
    `There have been too many ${what}. Try again in ${plural(Math.ceil(seconds / 60), "minute")}.`],
  "internal": [500, "Something went wrong on our side. Try again."],
  "store-unavailable": [503, "The server is busy. Try again in a moment."],
  "site-paused": [503, "The site is paused for now. No clock is running, and no streak will be lost."],

  // Players
  "no-token": [401, "This needs a player's token."],
  "bad-token": [401, "This device is no longer signed in as that player."],
  "player-deleted": [401, "That player has been deleted."],
  "no-such-player": [404, "There is no such player."],
  "name-offensive": [422, (name: string) => `The name ${quote(name)} may offend other players. Choose another.`],
  "name-reserved": [422, (name: string) => `The name ${quote(name)} would pass for a bot's. Choose another.`],
  "bad-recovery-code": [422, (wanted: number, typed: number) =>
    `A recovery code has ${wanted} letters and digits, and this has ${typed}.`],
  "no-such-recovery-code": [404, "That recovery code is wrong, or has been replaced."],
  "bad-passkey": [422, "That passkey's answer could not be checked. Try again."],
  "bad-passkey/stale": [422, "That took too long, or has been used already. Try again."],
  "bad-passkey/site": [422, "Passkeys work only at this site's own HTTPS address."],
  "no-such-passkey": [404, "This site does not know that passkey. It may have been removed, or its player deleted."],
  "too-many-passkeys": [409, (most: number) => `A player has at most ${most} passkeys. Remove one first.`],
  "unknown-push-service": [422, "This browser's push service is not one that the site sends to."],
  "bad-push-keys": [422, "Those are not the keys of a push subscription."],
  "no-such-time-zone": [422, "That time zone is unknown. Name it as in Europe/London."],

  // Setting a match up
  "no-such-game": [404, `The games are ${GAME_IDS.join(", ")}.`],
  "bad-seating": [422, "One of the seats must be yours."],
  "clock-on-shared-device": [422, "A game on a shared device can't have a clock."],
  "no-quick-match": [422, (game: GameId) => `${GAME_TITLES[game]} has no live search for an opponent. Leave an offer instead.`],
  "ranked-game-open": [409, (game: GameId) =>
    `You have a ranked game of ${GAME_TITLES[game]} open. Finish or resign it first.`],
  "quick-match-only": [409, "This seat is for whoever next asks to find an opponent, and can't be taken by link."],
  "no-open-offer": [409, "That offer has just been taken or withdrawn."],
  "too-many-offers": [409, (most: number) =>
    `You have ${most} offers and games with strangers at a day a move. Finish or withdraw one first.`],
  "match-full": [409, "Every seat is taken, but you can watch."],
  "no-such-seat": [422, (seat: number) => `This game has no seat ${seat}.`],
  "seat-taken": [409, "That seat has been taken."],
  "not-host": [403, "Only the host can do that."],

  // Playing it
  "no-such-match": [404, "There is no such game. Its link may be cut short, or have expired."],
  "not-your-seat": [403, "That seat is not yours."],
  "match-waiting": [409, "This game has not started."],
  "match-started": [409, "This game has started."],
  "match-over": [409, "This game is over."],
  "match-not-over/record": [409, "The record is ready when the game is over."],
  "match-not-over/rematch": [409, "A rematch follows a game that has been played."],
  "not-your-match": [403, "Only a player can ask for a rematch."],
  "opponent-deleted": [409, "Your opponent has deleted their player, so there can be no rematch."],
  "not-your-match/reaction": [403, "Only a player can send a reaction."],
  "nobody-to-hear": [409, "Reactions are for games with players on other devices."],
  "too-many-reactions": [409, (most: number) => `A player has ${most} reactions in a game.`],
  "daily-once": [409, "A daily has one attempt."],

  // Boards and leagues
  "no-such-board": [404, "There is no such leaderboard."],
  "no-such-board/admin": [404,
    `A board is one of ${GAME_IDS.join(", ")}, overall with a period that it has: ${PERIODS.join(", ")}.`],
  "not-on-board": [404, "That player is not on this board."],
  "no-such-league": [404, "There is no such league. Its link may be cut short."],
  "league-full": [409, (most: number) => `This league has its ${most} players.`],
  "too-many-leagues": [409, (most: number) => `A player can be in ${most} leagues. Leave one first.`],
  "removed-from-league": [403, "The founder has removed you from this league."],
  "not-founder": [403, "Only the founder can remove a member."],

  // Challenges
  "no-such-challenge": [404, "There is no such challenge. Its link may be cut short, or have expired."],
  "malformed/challenge": [400, 'A challenge takes either "from", a match\'s id, or "game" with any "options".'],
  "not-your-match/challenge": [403, "Only its player can make a challenge of a game."],
  "match-not-over/challenge": [409, "A challenge takes its deal from a game that has been played."],
  "already-over": [422, "That game is over before its first move. Choose a position that can be played."],
  "not-solo": [422, "A challenge takes its deal from a solo game."],
  "challenge-closed": [409, "This challenge has closed."],
  "challenge-full": [409, (most: number) => `This challenge has its ${most} players.`],
  "members-only": [403, (circle: string) => `This deal is for the members of its ${circle}.`],
  "deal-secret": [403, "This game would show you a challenge's deal. Finish your own attempt first, or wait until the challenge closes."],
  "deal-in-play": [409, "Others can still play this deal. Pass it on when it has closed."],

  // Parties
  "no-such-party": [404, "There is no such party. Its link may be cut short, or have expired."],
  "no-such-party/code": [404, "No party has that code. Check it against the host's screen."],
  "no-such-party/code-shape": [404, (length: number) => `A party's code is ${length} letters, with no digits.`],
  "party-full": [409, (most: number) => `This party has its ${most} players.`],
  "party-locked": [403, "The host has locked the door. Ask them to open it."],
  "party-ended": [409, "This party has ended."],
  "party-empty": [409, "Nobody has joined yet."],
  "removed-from-party": [403, "The host has removed you from this party."],
  "not-in-party": [403, "Join the party first."],
  "not-in-party/host": [409, "The new host must be someone who is here."],
  "not-host/present": [403, (minutes: number) =>
    `The host is still here. You can take over once they have been silent for ${plural(minutes, "minute")}.`],
  "game-in-play": [409, "A game is still being played. Wait for it, or close it."],
  "too-late-for-game": [409, "This game can't be joined now. You are in the next one."],
  "too-many-games": [409, (most: number) => `A party has at most ${most} games. Open a new one.`],
} as const satisfies Record<string, Entry>;
