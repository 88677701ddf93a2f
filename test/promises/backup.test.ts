// A backup that a release wrote is imported whole by every later one. Mend the code, never the file.
import { expect, test } from "vitest";
import { createClient } from "#api";
import { BACKUP_FORMAT } from "#functions/backup/file-format.ts";
import { getLeague, leagueAt } from "#functions/leagues/league.ts";
import { readPauses } from "#functions/platform/pauses.ts";
import { DAILY_LOGS } from "#functions/results/daily-log.ts";
import { importInto } from "#test/support/backups.ts";
import { isTheSites } from "#test/support/whole-store.ts";
import { everyItem, serviceFor } from "../service/support.ts";
import { fixtureBytes, fixtureNames, readFixture } from "./fixtures.ts";

const ADDED = "addedToTheFixture000";

test("there is a backup in today's format", () => {
  expect(fixtureNames(/^backup-/)).toContain(`backup-${BACKUP_FORMAT}.gz`);
});

test("format 1 gives back the table of 1.1.0, with a pause and a league that were added to it", async () => {
  const [{ time, token, recoveryCode }] = readFixture("format-2-1.1.0.answers.ndjson");
  const service = await serviceFor(time);
  const outcome = await importInto(service, fixtureBytes("backup-1.gz"));
  expect(outcome).toEqual({ deleted: 0, corrections: 0, isOpen: true });

  const comparable = (items) =>
    new Set(
      items
        .filter((item) => isTheSites(item) && item.pk.S !== leagueAt(ADDED).pk)
        // An import records the latest results again, and 1.1.0 kept no log of dailies.
        .filter(({ sk }) => !sk.S.startsWith(DAILY_LOGS.of("").prefix))
        .map((item) => ({ ...item, data: item.data?.B ? [...item.data.B] : item.data })),
    );
  expect(comparable(await everyItem(service))).toEqual(
    comparable(readFixture("format-2-1.1.0.items.ndjson")),
  );
  expect((await readPauses(service.store)).days).toContain("2026-12-01");
  expect((await getLeague(service.store, ADDED)).members).toContain("arrivedInTheFixture0");
  const player = createClient({ baseUrl: service.url, token, tries: 1 });
  expect((await player.recover(recoveryCode)).player).toEqual(await player.me());
});
