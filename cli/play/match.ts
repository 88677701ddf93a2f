import type { Match } from "#api";
import { declinedText, departuresSince } from "#messages/match.ts";
import { GAME_TITLES, itemAt } from "#rules";
import { Exit, UserError } from "../exits.ts";
import type { Scene } from "../games/game.ts";
import { isQuit } from "./commands.ts";
import { sceneOf, type PlayContext } from "./context.ts";
import { tellOfPause } from "./pause.ts";
import { showAssessment } from "./review.ts";
import { turnOf } from "./table.ts";
import { awaited, takeTurn, waitForOthers } from "./turns.ts";

/** Shows a match from wherever it stands to its result, asking for the moves that are due here. */
export async function playMatch(context: PlayContext): Promise<void> {
  const { table, screen, terminal } = context;
  introduce(context);

  let told: Scene | undefined;
  let heard = table.position();
  /** The turn, or the wait, that is on the screen. */
  let drawn: string | undefined;
  let undos = table.undo?.count;
  for (;;) {
    const position = table.position();
    const { status } = position;
    const scene = sceneOf(context);
    const turn = turnOf(position);
    // A position that has been gone back to is no news, but is drawn again.
    if (undos !== table.undo?.count) [told, drawn, undos] = [scene, undefined, table.undo?.count];
    if (turn !== drawn) terminal.setPrivate(false);
    tellOfPause(table.tracker, terminal);

    if (scene && told)
      terminal.say(
        ...departuresSince(scene.view, told.view, scene.names),
        ...(await screen.news(scene, told)),
      );
    else if (scene && status.phase !== "over") terminal.say(...(screen.opening?.(scene) ?? []));
    told = scene;
    terminal.say(...(table.remote?.reactionsSince(heard) ?? []));
    heard = position;

    if (status.phase === "over") {
      if (!scene || status.reason === "cancelled") return terminal.say(cancellation(position));
      // A person gets the result first. A script finds it on the last line.
      const { isInteractive } = terminal.keyboard;
      if (!isInteractive) await showAssessment(context);
      terminal.say(...screen.ending(scene, status));
      return isInteractive ? showAssessment(context) : undefined;
    }
    if (!scene || !turn) {
      if (drawn !== waitOf(position)) showWait(context, scene);
      drawn = waitOf(position);
      await waitForOthers(context);
      continue;
    }

    const forced = screen.forcedMove?.(scene.view);
    if (forced) {
      const played = await table.play(forced);
      // A conflict means that a clock has run out, which the next position will show.
      if (!played.ok && turnOf(table.position()) === turn)
        throw new UserError(played.refusal.detail);
      continue;
    }
    if (turn !== drawn) await showTurn(context, scene);
    drawn = turn;
    if (turnOf(table.position()) === turn) await takeTurn(context, scene);
  }
}

function introduce({ table, screen, terminal }: PlayContext): void {
  const { game, hints, status } = table.position();
  const { paint } = terminal;
  terminal.say("", paint.bold(GAME_TITLES[game]), ...(table.introduction ?? []));
  if (status.phase === "over") return;
  const commands = `${hints ? "? for a hint, " : ""}${table.undo ? "/undo, " : ""}/help for commands, /quit to leave.`;
  terminal.say(...screen.instructions, paint.dim(`Type ${commands}`));
}

function cancellation(match: Match): string {
  const { declinedBy } = match;
  return declinedBy === undefined ? "This game was cancelled." : declinedText(match, declinedBy);
}

function waitOf(position: Match): string {
  return `waiting for ${awaited(position)}`;
}

function showWait({ table, screen, terminal }: PlayContext, scene: Scene | undefined): void {
  if (scene) terminal.say(...(screen.watch?.(scene) ?? []));
  // A person gets this as a prompt instead.
  if (!terminal.keyboard.isInteractive) terminal.say(`Waiting for ${awaited(table.position())}…`);
}

async function showTurn(context: PlayContext, scene: Scene): Promise<void> {
  const { screen, terminal } = context;
  const { seat, local, names } = scene;
  if (screen.hasPrivateTurns && seat !== null && local.length > 1 && terminal.keyboard.canErase) {
    terminal.say("");
    const prompt = `Pass the keyboard to ${itemAt(names, seat)}, and press Enter. `;
    if (isQuit(await terminal.keyboard.ask(prompt, { hidden: true }))) throw new Exit();
    terminal.setPrivate(true);
    terminal.say(...screen.instructions);
  }
  terminal.say(...screen.draw(scene));
}
