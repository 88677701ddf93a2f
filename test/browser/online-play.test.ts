import { GAME_IDS } from "#rules";
import { ME, OPEN, playToEnd } from "#test/support/players.ts";
import { DRIVERS } from "./drivers/index.ts";
import { allowNetworkFaults, expect, test } from "./support/fixtures.ts";
import {
  clientOf,
  joinAs,
  MAY_MOVE,
  PHONE,
  reachPhase,
  resultOf,
  startGame,
} from "./support/site.ts";

for (const game of GAME_IDS) {
  test(`${game}: two devices end on one board, through no socket, no network and a restart`, async ({
    openPage,
    server,
  }) => {
    const pages = [await openPage(), await openPage({ viewport: PHONE })];
    const [host, guest] = pages;
    pages.forEach(allowNetworkFaults);
    let refusedSockets = 0;
    await guest.routeWebSocket("**/ws", (socket) => {
      refusedSockets++;
      return socket.close();
    });

    const id = await startGame(host, { game, seats: [ME, OPEN] });
    await joinAs(guest, id, "Guest");
    const referee = await clientOf(host);

    const nextMover = async () => {
      const { status } = await referee.match(id);
      const page = status.phase === "playing" ? pages[status.toMove[0]] : undefined;
      await page?.locator(MAY_MOVE).waitFor();
      return page;
    };

    // The first move is made in a tunnel, and is sent when the tunnel ends.
    const first = (await nextMover())!;
    const { version } = await referee.match(id);
    await first.context().setOffline(true);
    const moving = DRIVERS[game].move(first);
    await first.getByText("Offline. Your move will be sent.").waitFor();
    expect((await referee.match(id)).version).toBe(version);
    await first.context().setOffline(false);
    await moving;

    await server.restart();

    // The second is made while the other side is in the tunnel.
    const second = (await nextMover())!;
    const absent = pages.find((page) => page !== second)!;
    await absent.context().setOffline(true);
    await absent.getByText("Offline. Reconnecting…").waitFor();
    await DRIVERS[game].move(second);
    await absent.context().setOffline(false);

    // Each side moves on from what it has caught up with. Whole games have a test of their own.
    for (let turn = 0; turn < 4; turn++) {
      const page = await nextMover();
      if (page) await DRIVERS[game].move(page);
    }
    await playToEnd([referee, await clientOf(guest)], await referee.match(id));

    const end = await referee.match(id);
    expect(end.status).toMatchObject({ phase: "over", reason: "finished" });
    const boards = [];
    for (const page of pages) {
      await reachPhase(page, "over");
      await resultOf(page).waitFor();
      expect(await page.locator("[data-version]").getAttribute("data-version")).toBe(
        `${end.version}`,
      );
      // A board may show only its own seat's sheet. Everyone's are then in the ledger.
      const table = page.locator("[data-board], [data-ledger]:has(*)").last();
      boards.push(await table.textContent());
    }
    expect(boards[1]).toBe(boards[0]);
    expect(refusedSockets).toBeGreaterThan(1);
  });
}
