import { afterAll, beforeAll, expect, test } from "vitest";
import { EVERY_BOX, runCli, scratchFolder } from "#test/support/cli.ts";
import { resign, startSolo } from "#test/support/players.ts";
import { startService, type Service } from "#test/support/service.ts";

let service: Service;
beforeAll(async () => void (service = await startService()));
afterAll(() => service.close());

test("--join plays a challenge's link once, shows its table, and its record verifies", async () => {
  const grace = await service.player("Grace");
  const source = await resign(grace, await startSolo(grace, "yahtzee"));
  const { id } = await grace.createChallenge({ from: source.id });
  const join = `yahtzee --join ${service.url}/challenges/${id}?game=yahtzee --name Ada`;
  const env = { XDG_CONFIG_HOME: scratchFolder() };

  const { out, status } = await runCli(join, Array(4).fill(EVERY_BOX).flat(), { env });
  expect(out).toContain("Grace's score to beat: 0.");
  expect(out).toMatch(/1 +Ada +\d+\n *2 +Grace +0\n/);
  expect(status).toBe(0);
  expect((await runCli(join, [], { env })).out).toContain("You have had your attempt.");

  const link = /Replay: (\S+)/.exec(out)![1];
  expect((await runCli(["verify", link], [], { env })).out).toMatch(/^Verified[^]*as a challenge/);
  expect((await runCli(["verify", link])).err).toContain("Finish your own attempt first");
});
