// What can be typed in place of a move. Each starts with a mark, so none can be a word or a code.
import { loadEngineFor } from "#engines";
import { canUndo } from "#referee/referee.ts";
import { ownSeats } from "#referee/seats.ts";
import { quote, RESIGN } from "#rules";
import * as t from "#text/table";
import { Exit } from "../exits.ts";
import { columns } from "../screen/text.ts";
import { sceneOf, type PlayContext } from "./context.ts";
import { turnOf } from "./table.ts";

interface PlayCommand {
  readonly names: readonly string[];
  readonly summary: string;
  run(context: PlayContext): Promise<void> | void;
}

const QUIT = ["/quit", "/exit", "/q"];

const COMMANDS: readonly PlayCommand[] = [
  { names: ["?", "/hint"], summary: "a hint, in an unranked game with one person", run: hint },
  { names: ["/undo"], summary: "take your move back, against a beginner bot", run: undo },
  { names: ["/show"], summary: "the position again", run: show },
  { names: ["/resign"], summary: "give this game up", run: resign },
  { names: ["/leave"], summary: "give up your seat, before anyone else has played", run: leave },
  { names: ["/help", "/?"], summary: "this list", run: help },
  { names: QUIT, summary: "leave, as Ctrl-C does", run: () => Promise.reject(new Exit()) },
];

export function isCommand(line: string): boolean {
  return line.startsWith("/") || line === "?";
}

export function isQuit(line: string): boolean {
  return QUIT.includes(line.toLowerCase());
}

export async function runCommand(line: string, context: PlayContext): Promise<void> {
  const command = COMMANDS.find(({ names }) => names.includes(line.toLowerCase()));
  if (command) return command.run(context);
  const known = COMMANDS.map(({ names }) => names[0]).join(" ");
  context.terminal.refuse(`${quote(line)} is not a command. These are: ${known}`);
}

async function hint({ table, terminal }: PlayContext): Promise<void> {
  const position = table.position();
  const { game, hints, view, seat } = position;
  if (!hints) return terminal.refuse("Hints are only for unranked games with one person in them.");
  if (!turnOf(position) || !view || seat === null) return terminal.refuse("It is not your move.");

  const { text, estimate } = (await loadEngineFor(game, view)).hint(view, seat);
  terminal.say(`${terminal.paint.cyan(estimate ? "Hint (an estimate):" : "Hint:")} ${text}`);
}

async function undo(context: PlayContext): Promise<void> {
  const { table, screen, terminal } = context;
  if (!table.undo)
    return terminal.refuse("Undo is only for one person against beginner bots, without --server.");
  // A move that the screen makes by itself, such as a first throw, goes back with the one before it.
  while (canUndo(table.position())) {
    await table.undo.takeBack();
    const scene = sceneOf(context);
    if (scene && !screen.forcedMove?.(scene.view)) return terminal.say(t.moveTakenBack());
  }
  terminal.refuse("There is no move to take back.");
}

function show(context: PlayContext): void {
  const { screen, terminal } = context;
  const scene = sceneOf(context);
  if (scene) terminal.say(...(screen.overview?.(scene) ?? screen.draw(scene)));
  else terminal.refuse("The game has not started.");
}

async function resign({ table, terminal }: PlayContext): Promise<void> {
  if (ownSeats(table.position()).length === 0) return terminal.refuse("You are only watching.");
  if (table.position().view === null)
    return terminal.refuse("The game has not started: /leave it.");
  const answer = await terminal.keyboard.ask("Resign this game? (y/n) ");
  if (!/^y(es)?$/i.test(answer)) return;
  const resigned = await table.play(RESIGN);
  if (!resigned.ok) terminal.refuse(resigned.refusal.detail);
}

async function leave({ table, terminal }: PlayContext): Promise<void> {
  const { status, seat, isHost, mayCallOff } = table.position();
  if (seat === null) return terminal.refuse("You are only watching.");
  if ((status.phase !== "waiting" && !mayCallOff) || !table.remote)
    return terminal.refuse("The game has started: /resign gives it up, and /quit leaves it open.");
  await table.remote.leaveLobby();
  terminal.say(
    isHost || mayCallOff ? "You have called the game off." : "You have given up your seat.",
  );
  throw new Exit();
}

function help({ screen, terminal }: PlayContext): void {
  const rows = COMMANDS.map(({ names: [name = ""], summary }) => [name, summary]);
  terminal.say(...screen.instructions, ...columns(rows));
}
