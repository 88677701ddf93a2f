import { existsSync, readdirSync } from "node:fs";
import { constants, setPriority } from "node:os";
import type { Browser } from "playwright-core";

/**
 * Lowers the priority of this process, of those it starts from now on, and of all of the browser but
 * its pages. With few cores they would interrupt a page, and the wait would be timed as its work.
 */
export async function makeWayForPages(browser: Browser): Promise<void> {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  const others = processInfo.filter(({ type }) => type !== "renderer").map(({ id }) => id);
  for (const id of [process.pid, ...others].flatMap(threadsOf)) {
    try {
      setPriority(id, constants.priority.PRIORITY_LOW);
    } catch {
      // It has ended since it was listed.
    }
  }
}

/** On Linux, each thread has a priority of its own. */
function threadsOf(processId: number): number[] {
  const folder = `/proc/${processId}/task`;
  return existsSync(folder) ? readdirSync(folder).map(Number) : [processId];
}
