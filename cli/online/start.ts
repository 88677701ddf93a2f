// The ways to a match on a site.
import { ApiError, type NewMatch } from "#api";
import { DAILY_GOALS } from "#messages/daily.ts";
import { defaultName, type GameId } from "#rules";
import { Exit, UserError } from "../exits.ts";
import type { Io } from "../io.ts";
import type { Table } from "../play/table.ts";
import type { Terminal } from "../screen/terminal.ts";
import { readerFor, signIn } from "./account.ts";
import { challengeIdIn, describeChallenge } from "./challenge.ts";
import { openRemoteTable } from "./remote-table.ts";
import { matchIdIn } from "./site.ts";

export interface SiteFlags {
  readonly name?: readonly string[];
  readonly practice?: boolean;
  readonly clock?: number;
}

export async function startOnSite(
  origin: string,
  { game, options, seats }: NewMatch,
  { name, practice, clock }: SiteFlags,
  io: Io,
  terminal: Terminal,
): Promise<Table> {
  // One person's name is the one that goes on the boards. Several are only names for their seats.
  const hasSeveralPlayersHere = seats.filter(({ kind }) => kind === "me").length > 1;
  const account = await signIn(origin, io, hasSeveralPlayersHere ? undefined : name?.[0]);
  const match = await account.client.createMatch({
    game,
    options,
    seats: seats.map((seat, index) =>
      seat.kind === "me"
        ? {
            kind: "me",
            name: hasSeveralPlayersHere ? (seat.name ?? defaultName(index)) : undefined,
          }
        : seat,
    ),
    practice,
    secondsPerStep: clock,
  });
  return openRemoteTable(account, match, terminal);
}

export async function startDaily(
  origin: string,
  game: GameId,
  { name }: SiteFlags,
  io: Io,
  terminal: Terminal,
): Promise<Table> {
  const account = await signIn(origin, io, name?.[0]);
  const { challenges: dailies } = await account.client.today();
  const state = dailies.find((daily) => daily.game === game)?.state;
  terminal.say(`Today's daily: ${DAILY_GOALS[game]()}`);
  if (state === "done") terminal.say("You have had today's attempt. This is how it ended.");
  if (state === "new") await confirmAttempt(terminal, "one attempt today");
  return openRemoteTable(account, await account.client.startDaily(game), terminal);
}

/** Takes an open seat, or the player's own again. With neither to be had, it watches. */
export async function joinMatch(
  link: URL,
  { name }: SiteFlags,
  io: Io,
  terminal: Terminal,
): Promise<Table> {
  const challengeId = challengeIdIn(link);
  if (challengeId) return joinChallenge(link.origin, challengeId, name?.[0], io, terminal);

  const id = matchIdIn(link);
  // A link that leads nowhere should leave no new player behind.
  await (await readerFor(link.origin, io)).match(id);
  const account = await signIn(link.origin, io, name?.[0]);
  const match = await account.client.join(id).catch((error: unknown) => {
    if (error instanceof ApiError && error.status === 409) return account.client.match(id);
    throw error;
  });
  return openRemoteTable(account, match, terminal);
}

async function joinChallenge(
  origin: string,
  id: string,
  name: string | undefined,
  io: Io,
  terminal: Terminal,
): Promise<Table> {
  const challenge = await (await readerFor(origin, io)).challenge(id);
  const { mine, state } = challenge;
  if (!mine && state !== "open") throw new UserError(`This challenge is ${state}.`);
  terminal.say(...describeChallenge(challenge));
  if (!mine) await confirmAttempt(terminal, "one attempt");
  const account = await signIn(origin, io, name);
  return openRemoteTable(account, await account.client.attempt(id), terminal);
}

async function confirmAttempt(terminal: Terminal, allowance: string): Promise<void> {
  const { keyboard } = terminal;
  terminal.say(`You get ${allowance}, and it counts even if you leave it unfinished.`);
  const answer = keyboard.isInteractive ? await keyboard.ask("Start? (Y/n) ") : "";
  if (!/^(y|yes)?$/i.test(answer)) throw new Exit();
}
