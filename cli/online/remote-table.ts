import { ApiError, type Match } from "#api";
import { isWithStranger } from "#api/matches/turns.ts";
import { createPauseGate } from "#api/pause-gate.ts";
import { isPause } from "#api/transport.ts";
import { boardTitle } from "#messages/boards.ts";
import { headToHead, reactionsSince } from "#messages/match.ts";
import { remoteReferee } from "#referee/remote.ts";
import { Exit, UserError } from "../exits.ts";
import { isQuit } from "../play/commands.ts";
import { waitForResume } from "../play/pause.ts";
import { namesOf, tableFor, type Table } from "../play/table.ts";
import type { Terminal } from "../screen/terminal.ts";
import type { Account } from "./account.ts";
import { ceilingNote, describePlacing } from "./boards.ts";
import { challengeTable } from "./challenge.ts";
import { expiryOf, rematchNews } from "./news.ts";
import { linkTo } from "./site.ts";

const SLOW_MS = 3000;

/** A match that a site referees. */
export async function openRemoteTable(
  account: Account,
  first: Match,
  terminal: Terminal,
): Promise<Table> {
  const { client, origin } = account;
  const { id } = first;
  const link = linkTo(origin, id);
  const { WebSocket } = await import("ws");
  const openSocket = (url: string): InstanceType<typeof WebSocket> => new WebSocket(url);
  const gate = createPauseGate();
  const referee = remoteReferee({
    client: {
      ...client,
      match: (...read) => gate.pass(() => client.match(...read)),
      // Here a move is sent only when its player says so, or when a pause is over.
      move(...move) {
        gate.allowOne();
        return gate.pass(() => client.move(...move));
      },
    },
    baseUrl: origin,
    openSocket,
    isQuiet: gate.isShut,
  });

  let timer: NodeJS.Timeout | undefined;
  const table: Table = tableFor(referee, first, async (error) => {
    if (!terminal.keyboard.isInteractive) throw error;
    clearTimeout(timer);
    if (isPause(error)) return waitForResume(table.tracker, terminal);
    terminal.refuse(error.message);
    if (isQuit(await terminal.keyboard.ask("Press Enter to send your move again. ")))
      throw new Exit();
  });

  /** An offer is accepted by its id, so that one which has lapsed is not made anew. */
  async function nextMatch(): Promise<Match> {
    const { seat, sequel } = table.position();
    if (sequel && seat === null) return client.match(sequel.id);
    return sequel?.state === "offered" ? client.join(sequel.id) : referee.rematch(id);
  }

  const canRematch =
    first.seat === null ? !first.ranked : !first.daily && !first.challengeId && !first.partyId;
  return {
    ...table,
    async play(move) {
      const say = (): void => terminal.say(terminal.paint.dim("Waiting for an answer…"));
      timer = terminal.keyboard.isInteractive ? setTimeout(say, SLOW_MS) : undefined;
      try {
        return await table.play(move);
      } catch (error) {
        if (!(error instanceof ApiError)) throw error;
        throw new UserError(`${error.message} To carry on later: --join ${link}`);
      } finally {
        clearTimeout(timer);
      }
    },
    introduction: introduce(first, link, account),
    afterResult: () => linesAfterResult(table.position(), link, account),
    again: canRematch
      ? async () => openRemoteTable(account, await nextMatch(), terminal)
      : undefined,
    remote: {
      reactionsSince: (before) =>
        reactionsSince(table.position(), before, namesOf(table.position().seats)),
      rematchNews,
      async declineRematch() {
        const { sequel } = table.position();
        if (sequel) await client.leave(sequel.id);
        await table.tracker.refresh();
      },
      leaveLobby: async () => table.tracker.accept(await client.leave(id)),
    },
  };
}

function introduce(match: Match, link: string, { client, player }: Account): string[] {
  if (match.status.phase === "over") return [];
  const isWaiting = match.status.phase === "waiting";
  if (match.seat === null) {
    const why = isWithStranger(match)
      ? "is for whoever next looks for an opponent"
      : "is kept for someone";
    const hasOpenSeat = match.seats.some(({ kind }) => kind === "open");
    return [
      `${hasOpenSeat ? `The open seat ${why}` : "Every seat is taken"}, so you are watching.`,
    ];
  }
  const isInviting = isWaiting && match.origin !== "rematch" && !isWithStranger(match);
  return [
    match.ranked
      ? `Ranked, as ${player.name}.`
      : (match.unrankedBecause ?? "This game is not ranked."),
    isInviting
      ? "Send this link. It opens in a browser, or with --join:"
      : "If you leave, --join this link to carry on:",
    `  ${link}`,
    ...expiryOf(match, client.serverNow()),
  ];
}

async function linesAfterResult(
  match: Match,
  link: string,
  { client, origin, player }: Account,
): Promise<string[]> {
  const boards = match.seat === null ? [] : match.boards;
  const placings = await Promise.all(
    boards.map(async (board) => {
      // The game is over and counted: a rank that can't be fetched is no reason to fail.
      const placing = await client.placing(board.game, board.period, player.id).catch(() => null);
      return placing
        ? [
            `${boardTitle(board)}: ${describePlacing(placing)}.`,
            ...ceilingNote(placing.entry.rating),
          ]
        : [];
    }),
  );
  const daily = match.daily?.score === undefined ? [] : [`Daily score: ${match.daily.score}.`];
  const series =
    (match.series?.games ?? 0) > 1 ? [`${headToHead(match, namesOf(match.seats))}.`] : [];
  const challenge =
    match.challengeId && (await client.challenge(match.challengeId).catch(() => null));
  const table = challenge ? challengeTable(challenge, origin) : [];
  return ["", ...daily, ...series, ...placings.flat(), ...table, `Replay: ${link}`];
}
