import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { startLocal, type LocalServer } from "#infra/local/index.ts";
import { runCli, startCli } from "#test/support/cli.ts";
import { ME, OPEN, play, resign, signUp, type TestPlayer } from "#test/support/players.ts";

let server: LocalServer;
let skipped = 0;
let stoppedAt: number | undefined;
beforeAll(async () => {
  server = await startLocal({
    rateLimits: false,
    now: () => stoppedAt ?? Date.now() + skipped,
    sweepEveryMs: null,
  });
});
afterAll(() => server.close());

const linkTo = (id: string) => `${server.url}/match/${id}`;
const move = async (player: TestPlayer, id: string, played: object) =>
  play(player, await player.match(id), played);
const drop = (column: number) => ({ type: "drop", column });

async function invitation(game: "adagrams" | "yahtzee" | "mastermind" | "connect-four", more = {}) {
  const host = await signUp(server.url, "Grace");
  const { id } = await host.createMatch({ game, seats: [ME, OPEN], ...more });
  return { host, id, args: `${game} --join ${linkTo(id)} --name Ada` };
}

test("a script joins by link, and plays a whole game against another client", async () => {
  const { host, id, args } = await invitation("connect-four", { options: { first: 1 } });
  const cli = startCli(args);
  cli.stdin.end("7\n7\n7\n7\n");
  for (const column of [1, 2, 1, 2]) {
    await cli.until("Waiting for Grace…");
    await move(host, id, drop(column));
  }
  const { out, status } = await cli.ended();
  expect(out.match(/Player 1 \(o, Grace\) plays column/g)).toHaveLength(4);
  expect(out).toMatch(/Well played, Ada!\nPlayer 2 wins\n\nReplay: /);
  expect([status, (await host.match(id)).status]).toMatchObject([0, { winners: [1] }]);
});

test("a person invites, can't move while waiting, and hears of a resignation at the prompt", async () => {
  const cli = startCli(`connect-four --invite --first 1 --server ${server.url}`, { tty: true });
  const id = /\/match\/(\S+)/.exec(await cli.answer("Waiting for 1 more to join… ", "4"))![1]!;
  expect(await cli.answer("join… ", "/show")).toContain("It is not your move.");
  await cli.until("The game has not started.");

  const guest = await signUp(server.url, "Grace");
  await guest.join(id);
  await cli.until("which column? ");
  await resign(guest, await guest.match(id));
  expect(await cli.answer("Enter to leave: ", "")).toMatch(/Grace resigned\.[^]*Player 1 wins/);
  expect((await cli.ended()).status).toBe(0);
});

test("another's Yahtzee throws are told once each, as they happen", async () => {
  const { host, id, args } = await invitation("yahtzee");
  const cli = startCli(args);
  await cli.until("Waiting for Grace…");
  await move(host, id, { type: "roll", keep: [] });
  await cli.until(/Grace · turn 1 of 13.*\n {2}Throws( \d){5}\n/);
  await move(host, id, { type: "roll", keep: [] });
  await move(host, id, { type: "score", category: "chance" });
  expect(await cli.answer("which box? ", "/quit")).toMatch(
    /^ {2}Keeps none, and has( \d){5}\n\n● Grace scores \d+ in Chance/,
  );
});

test("the setter of a code follows each guess", async () => {
  const cli = startCli(`mastermind --invite --server ${server.url}`);
  const id = /\/match\/(\S+)/.exec(await cli.until("to join…"))![1]!;
  const guest = await signUp(server.url, "Grace");
  await guest.join(id);
  await cli.answer("your code: ", "face");
  await cli.until("Waiting for Grace…");
  await move(guest, id, { type: "guess", code: "FAAA" });
  await cli.until("1  [F] [A]  A   A");
  await move(guest, id, { type: "guess", code: "FACE" });
  expect((await cli.ended()).out).toMatch(/Grace broke the code in 2 guesses\.\nGrace wins\.\n/);
});

test("another's Adagrams word doesn't disturb the prompt, but the clock does", async () => {
  const more = { options: { rounds: 2, dictionary: false }, secondsPerStep: 60 };
  const { host, id, args } = await invitation("adagrams", more);
  const cli = startCli(args);
  await cli.until(/\[clock waits for Grace].*Word 1: /);
  const { hand } = (await host.match(id)).view as { hand: string[] };
  await cli.until(/\[\d+ s].*Word 1: /);
  await move(host, id, { type: "word", word: hand.join("") });

  skipped += 61_000;
  await server.sweep();
  const shown = await cli.answer("Round 2 of 2", "/quit");
  expect(shown).toMatch(new RegExp(`Grace wins round 1 with \\d+ points: ${hand.join("")}`));
  expect(shown).not.toContain("Word 1");
});

test("a word left at the prompt as the clock ends is played", async () => {
  const more = { options: { rounds: 2, dictionary: false }, secondsPerStep: 60 };
  const { host, id, args } = await invitation("adagrams", more);
  const cli = startCli(args, { tty: true });
  await cli.until("Word 1: ");
  const { view, status, version } = await host.match(id);
  const word = view.hand.slice(0, 3).join("");
  cli.stdin.write(word);

  // The terminal learns the time from its next answer, which the host's move prompts.
  const standstill = Date.parse(status.deadline) - 1000;
  stoppedAt = standstill;
  await move(host, id, { type: "done" });
  await vi.waitFor(async () => expect((await host.match(id)).version).toBe(version + 2), 20_000);
  [stoppedAt, skipped] = [undefined, standstill + 2000 - Date.now()];
  await server.sweep();
  expect(await cli.answer(/Round 2 of 2[^]*Word 1: /, "/quit")).toMatch(
    new RegExp(`wins round 1 with \\d+ points?: ${word}`),
  );
  expect((await cli.ended()).out).not.toContain(`${word}/quit`);
});

test("a late arrival watches, whichever game's command they used", async () => {
  const { host, id } = await invitation("connect-four");
  await (await signUp(server.url)).join(id);
  const cli = startCli(`yahtzee --join ${linkTo(id)} --review`, { tty: true });
  expect(await cli.answer("… ", "/resign")).toContain("you are watching");
  await cli.until("You are only watching.");
  await resign(host, await host.match(id));
  expect((await cli.answer("Type /review, or Enter", "")).match(/Review: /g)).toHaveLength(2);
});

test("a cancelled invitation says so", async () => {
  const { host, id, args } = await invitation("yahtzee", { seats: [ME, OPEN, OPEN] });
  const cli = startCli(args);
  await cli.until("Waiting for 1 more to join…");
  await host.cancel(id);
  expect((await cli.ended()).out).toContain("This game was cancelled.");
});

test("a match that the site stops showing ends the wait", async () => {
  const { host, id, args } = await invitation("connect-four", { options: { first: 1 } });
  let isGone = false;
  const gone = () =>
    Response.json({ code: "no-such-match", detail: "It has gone." }, { status: 404 });
  const cli = startCli(args, {
    fetch: async (input, init) => (isGone ? gone() : fetch(input, init)),
  });
  await cli.until("Waiting for Grace…");
  isGone = true;
  await move(host, id, drop(1));
  expect(await cli.ended()).toMatchObject({ err: "parlour: It has gone.\n", status: 1 });
});

test.each(["/daily", "/match/unknown"])("the link %s makes no player", async (path) => {
  const result = await runCli(`yahtzee --join ${server.url}${path}`);
  expect(result).toMatchObject({
    out: "",
    err: expect.stringMatching(/^parlour: .+\n$/),
    status: 1,
  });
});

test("a person hears of an offer at the prompt, and can decline it or accept", async () => {
  const { host, id, args } = await invitation("connect-four", { options: { first: 1 } });
  const cli = startCli(args, { tty: true });
  await cli.until("Waiting for Grace…");
  await host.react(id, "good-luck");
  await cli.until("Grace: Good luck!");
  await resign(host, await host.match(id));
  await cli.until("or Enter to leave");

  const declined = await host.rematch(id);
  await cli.answer(/Grace wants a rematch[^]*to leave/, "/decline");
  await cli.until("The rematch was declined.");
  expect((await host.match(declined.id)).declinedBy).toBe(0);

  const accepted = await host.rematch(id);
  await cli.answer(/Grace wants a rematch[^]*to leave/, "/again");
  await cli.until("/help for commands");
  await resign(host, await host.match(accepted.id));
  await cli.answer(/You lead 2–0\.[^]*to leave/, "");
});

test("a guest is told when the invitation expires, and can leave it", async () => {
  const { host, id, args } = await invitation("yahtzee", { seats: [ME, OPEN, OPEN] });
  const cli = startCli(args, { tty: true });
  expect(await cli.answer("1 more to join", "/leave")).toContain("called off in 24 hours");
  expect((await cli.ended()).out).toContain("You have given up your seat.");
  expect((await host.match(id)).seats[1].kind).toBe("open");
});

test("a guest whose host never comes can call the game off", async () => {
  const { host, id, args } = await invitation("yahtzee", { seats: [ME, OPEN] });
  const cli = startCli(args, { tty: true });
  await cli.answer("Waiting for", "/leave");
  expect((await cli.ended()).out).toContain("You have called the game off.");
  expect((await host.match(id)).status.reason).toBe("cancelled");
});
