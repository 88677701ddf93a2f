// Every feature, through the library, the terminal and the API, on a small and a large input.
// Times are of the CPU, which other work on the machine disturbs less than the clock.
import { inTemporaryFolder } from "#test/support/child-server.ts";
import { buildCommand } from "#test/support/command.ts";
import { timeApi } from "./features/api.ts";
import { SIZES } from "./features/games.ts";
import { timeLibrary } from "./features/library.ts";
import { openSite } from "./features/site.ts";
import { timeTerminal } from "./features/terminal.ts";
import { createTimings } from "./features/timings.ts";

export async function run(): Promise<void> {
  const timings = createTimings();
  const { bin, remove } = buildCommand();
  try {
    for (const size of SIZES) {
      await timeLibrary(bin, size, timings.noteFor("Library", size));
      await inTemporaryFolder(async (folder) => {
        const site = await openSite(folder, size);
        try {
          await timeTerminal({ bin, folder, site }, size, timings.noteFor("Terminal", size));
          await timeApi(site, size, timings.noteFor("API", size));
        } finally {
          await site.service.close();
        }
      });
    }
  } finally {
    remove();
  }
  console.log(timings.report());
}
