import { expect, test } from "vitest";
import { createSweepHandler } from "#functions/api/sweeper.ts";
import { DAY, SECOND } from "#functions/base/time.ts";
import { addCounts } from "#functions/boards/counts.ts";
import { range, sum } from "#rules";
import { playToEnd, startSolo } from "#test/support/players.ts";
import { serviceFor } from "./support.ts";

const BOARD = { game: "adagrams", kind: "all-time" } as const;

/** More turns than there are boards. */
async function sweepForAnHour(service) {
  for (let minute = 0; minute < 60; minute++) {
    await service.sweep();
    service.passTime(60 * SECOND);
  }
}

const corrections = ({ lines }) => sum(lines.map(({ corrected }) => corrected ?? 0));

test("counts that have drifted either way are corrected, once", async () => {
  const service = await serviceFor();
  const ada = await service.player();
  await playToEnd([ada], await startSolo(ada, "adagrams"));
  const { entry, total } = await ada.placing("adagrams", "all-time", ada.id);
  await addCounts(
    service.store,
    BOARD,
    "0",
    new Map([
      [entry.score, -1],
      [999, 2],
    ]),
  );
  expect((await ada.placing("adagrams", "all-time", ada.id)).total).not.toBe(total);

  await sweepForAnHour(service);
  expect(await ada.placing("adagrams", "all-time", ada.id)).toMatchObject({ entry, total });
  expect(corrections(service)).toBe(3);
});

test("a count that is only late is left alone", async () => {
  const service = await serviceFor();
  await addCounts(service.store, BOARD, "0", new Map([[7, 1]]));
  let hasArrived = false;
  const late = async ({ input, proceed }) => {
    const output = await proceed();
    if (!hasArrived && JSON.stringify(input).includes("counts#adagrams/all-time#0")) {
      hasArrived = true;
      await addCounts(service.store, BOARD, "0", new Map([[7, -1]]));
    }
    return output;
  };
  await service.during("calls", late, () => sweepForAnHour(service));
  expect([hasArrived, corrections(service)]).toEqual([true, 0]);
});

test("several sweepers share out what is due, and leave none of it", async () => {
  const service = await serviceFor();
  const ada = await service.player();
  for (let made = 0; made < 30; made++) await startSolo(ada, "adagrams", { practice: true });
  service.passTime(8 * DAY);

  const sweep = createSweepHandler(service.services);
  await Promise.all(range(3).map((part) => sweep({ part, parts: 3 }, { awsRequestId: "sweep" })));
  const visits = service.lines.flatMap(({ visited }) => visited ?? []);
  expect(sum(visits)).toBe(30);
  expect(Math.max(...visits)).toBeLessThan(30);
  expect(await service.due()).toEqual([]);
});
