import { expect, test } from "vitest";
import { lobbyHeading, partIn, whyCalledOff } from "../lobby/wording.ts";
import { resignationText } from "../wording.ts";
import { movements } from "./wording.ts";

const [ADA, BOB, CY] = ["Ada", "Bob", "Cy"].map((name) => ({ kind: "human", name, mine: false }));
const ME = { ...ADA, mine: true };
const OPEN = { kind: "open", name: null, mine: false };
const [PLAYING, WAITING] = [{ phase: "playing" }, { phase: "waiting" }];
const match = (more) => ({ seats: [ME, BOB], seat: 0, origin: "custom", status: PLAYING, ...more });

test("one of three who leaves is told of once", () => {
  const after = match({ seats: [ME, { ...BOB, left: "timeout" }, CY] });
  expect(movements(after, match({ seats: [ME, BOB, CY] }))).toEqual([
    "Bob ran out of time. The others play on.",
  ]);
  expect(movements(after, after)).toEqual([]);
});

test("resigning is explained by who is still there", () => {
  expect(resignationText(match({ seats: [ME, BOB, CY] }))).toBe("The others play on.");
  expect(resignationText(match({ seats: [ME, { ...BOB, left: "resign" }, CY] }))).toBe("Cy wins.");
  expect(resignationText(match({ seats: [ME] }))).toBe("The game ends as it stands.");
});

test.each([
  ["custom", OPEN, "invited", "Bob invites you"],
  ["quick", OPEN, "outside", "Bob is waiting to play"],
  ["offer", OPEN, "outside", "Bob is waiting to play"],
  ["rematch", { ...OPEN, keptFor: { mine: false } }, "outside", "Bob is waiting to play"],
  ["rematch", { ...OPEN, keptFor: { mine: true } }, "offered", "Bob wants a rematch"],
])("a %s lobby offers only a seat that can be had", (origin, open, part, heading) => {
  const lobby = match({ origin, seats: [open, BOB], seat: null, status: WAITING });
  expect([partIn(lobby), lobbyHeading(lobby)]).toEqual([part, heading]);
});

test("a declined rematch says by whom", () => {
  const seats = [{ ...OPEN, keptFor: { name: "Bob", mine: false } }, ME];
  expect(whyCalledOff(match({ seats, declinedBy: 0 }))).toBe("Bob declined the rematch.");
});
