// The two things that a keyboard does in a match: it moves, or it waits.
import type { Match } from "#api";
import { millisecondsLeft } from "#referee/clock.ts";
import { isToMove } from "#referee/seats.ts";
import { listed, narrowed } from "#rules";
import type { Ask, Scene } from "../games/game.ts";
import { isCommand, runCommand } from "./commands.ts";
import type { PlayContext } from "./context.ts";
import { withLastCall } from "./last-call.ts";
import { namesOf, turnOf } from "./table.ts";

/** The match has moved on, so the question at the prompt no longer stands. */
class MatchMovedOn extends Error {}

/** Asks for one move and plays it, unless a clock or a resignation ends the turn first. */
export async function takeTurn(context: PlayContext, scene: Scene): Promise<void> {
  const { table, screen, terminal } = context;
  // The prompt shows the time left, so it is asked afresh when a held clock starts.
  const question = (position: Match): string =>
    `${turnOf(position)} ${heldFor(position).length > 0} ${table.undo?.count}`;
  await whileSame(context, question, async (nextLine) => {
    const ask: Ask = async (prompt, read, options) => {
      for (;;) {
        const answer = read(narrowed(await nextLine(prompt, options?.hidden)));
        if (answer.ok) return answer.value;
        terminal.refuse(answer.refusal.detail);
      }
    };
    const move = await withLastCall(context, () => screen.chooseMove(scene, ask));
    // A script's next line is its next move, and no answer to a question.
    const confirmation = terminal.keyboard.isInteractive && screen.confirmation?.(move, scene.view);
    if (confirmation && !/^y(es)?$/i.test(await nextLine(`${confirmation} (y/n) `))) return;
    const played = await table.play(move);
    if (played.ok) return;
    terminal.refuse(screen.explain?.(played.refusal, scene) ?? played.refusal.detail);
  });
}

/** Waits for a change. A person may type commands meanwhile; a pipe's lines are kept for later. */
export async function waitForOthers(context: PlayContext): Promise<void> {
  const { table, terminal } = context;
  const waiting = `Waiting for ${awaited(table.position())}…`;
  await whileSame(
    context,
    ({ version }) => version,
    async (nextLine, signal) => {
      while (terminal.keyboard.isInteractive) {
        if (await nextLine(`${terminal.paint.dim(waiting)} `))
          terminal.refuse("It is not your move.");
      }
      await new Promise((resolve) => signal.addEventListener("abort", resolve));
    },
  );
}

export function awaited(position: Match): string {
  const names = namesOf(position.seats).filter((_, seat) => isToMove(position, seat));
  const open = position.seats.filter(({ kind }) => kind === "open");
  const invited = open.flatMap(({ keptFor }) => keptFor?.name ?? []);
  if (invited.length > 0) return `${listed(invited)} to accept`;
  return open.length > 0 ? `${open.length} more to join` : listed(names);
}

/** Gives the next line that is not a command, having run those that are. */
type NextLine = (prompt: string, hidden?: boolean) => Promise<string>;

/** Runs `use`, and withdraws its prompt if what `watched` picks out changes, or a pause comes or goes. */
async function whileSame(
  context: PlayContext,
  watched: (position: Match) => unknown,
  use: (nextLine: NextLine, signal: AbortSignal) => Promise<void>,
): Promise<void> {
  const { table, terminal } = context;
  const controller = new AbortController();
  const { signal } = controller;
  const atFirst = watched(table.position());
  const wasPaused = table.tracker.isPaused;
  const check = (): void => {
    try {
      if (watched(table.position()) !== atFirst || table.tracker.isPaused !== wasPaused)
        throw new MatchMovedOn();
    } catch (reason) {
      controller.abort(reason);
    }
  };
  const nextLine: NextLine = async (prompt, hidden) => {
    for (;;) {
      check();
      signal.throwIfAborted();
      const line = await terminal.keyboard.ask(clock(context) + prompt, { hidden, signal });
      if (!isCommand(line)) return line;
      await runCommand(line, context);
    }
  };

  const stopListening = table.tracker.onChange(check);
  try {
    await use(nextLine, signal);
  } catch (error) {
    if (!(error instanceof MatchMovedOn)) throw error;
  } finally {
    stopListening();
  }
}

function heldFor({ status, seats }: Match): string[] {
  const held = (status.phase === "playing" && status.heldFor) || [];
  return namesOf(seats).filter((_, seat) => held.includes(seat));
}

function clock({ table: { tracker } }: PlayContext): string {
  if (tracker.isPaused) return "[paused] ";
  const held = heldFor(tracker.latest);
  if (held.length > 0) return `[clock waits for ${listed(held)}] `;
  const left = millisecondsLeft(tracker.latest, tracker.referee.now());
  if (left === undefined) return "";
  const seconds = Math.ceil(left / 1000);
  if (seconds < 120) return `[${seconds} s] `;
  return seconds < 7200
    ? `[${Math.floor(seconds / 60)} min] `
    : `[${Math.floor(seconds / 3600)} h] `;
}
