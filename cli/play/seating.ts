import type { SeatRequest } from "#api";
import {
  GAME_TITLES,
  GAMES,
  listed,
  ok,
  quote,
  range,
  refuse,
  type BotLevel,
  type GameId,
} from "#rules";
import { Exit, UserError } from "../exits.ts";
import type { Terminal } from "../screen/terminal.ts";
import { isQuit } from "./commands.ts";
import { plural } from "../screen/plural.ts";

export interface SeatingFlags {
  readonly players?: number | undefined;
  readonly name?: readonly string[];
  readonly bot?: readonly BotLevel[];
  readonly botFirst?: boolean;
  readonly invite?: number;
}

/** Seats the people, the invited and the bots. It asks how many people, unless a flag tells. */
export async function chooseSeats(
  game: GameId,
  flags: SeatingFlags,
  terminal: Terminal,
): Promise<SeatRequest[]> {
  const { name: names = [], bot: levels = [], invite = 0 } = flags;
  const { min, max } = GAMES[game].seats;
  const isImplied = names.length > 1 || levels.length > 0 || invite > 0;
  const people =
    flags.players ?? (isImplied ? Math.max(1, names.length) : await askHowMany(game, terminal));

  if (people === 0) throw new UserError("At least one player must be a person.");
  if (names.length > people) {
    throw new UserError(`There are ${names.length} names for ${plural(people, "player")}.`);
  }
  const taken = people + invite + levels.length;
  if (taken > max) {
    const who = listed([
      plural(people, "person", "people"),
      ...(invite > 0 ? [plural(invite, "guest")] : []),
      ...(levels.length > 0 ? [plural(levels.length, "bot")] : []),
    ]);
    throw new UserError(`${GAME_TITLES[game]} has ${max} seats at most: too few for ${who}.`);
  }

  const here = range(people).map((index): SeatRequest => ({ kind: "me", name: names[index] }));
  const open = range(invite).map((): SeatRequest => ({ kind: "open" }));
  const fillerBots = range(Math.max(0, min - taken)).map((): BotLevel => "easy");
  const bots = [...levels, ...fillerBots].map((level): SeatRequest => ({ kind: "bot", level }));
  return flags.botFirst ? [...bots, ...here, ...open] : [...here, ...open, ...bots];
}

function askHowMany(game: GameId, terminal: Terminal): Promise<number> {
  const { min, max } = GAMES[game].seats;
  const choice = max === 2 ? "1 or 2" : `1 to ${max}`;
  const alone = min > 1 ? "; 1 plays a bot" : "";
  return terminal.askFor(`How many players? (${choice}${alone}) `, (line) => {
    if (isQuit(line)) throw new Exit();
    const people = /^\d+$/.test(line) ? Number(line) : 0;
    if (people >= 1 && people <= max) return ok(people);
    const fault = line === "" ? "" : `${quote(line)} won't do. `;
    return refuse("bad-seating", `${fault}Type the number of people: ${choice}.`);
  });
}
