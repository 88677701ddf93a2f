// A store's folder opens in one process at a time. That process leaves a note there of the loopback
// port on which it serves the store, and of the port's key, so that its owner's commands can reach it.
import { readFile, rm, writeFile } from "node:fs/promises";
import { ownFile } from "./data-folder.ts";
import type { PrivateAddress } from "./private-port.ts";

const noteIn = (data: string): string => ownFile(data, "port");

/** Gives the function that takes the note away. */
export async function leaveNote(
  data: string,
  { url, key }: PrivateAddress,
): Promise<() => Promise<void>> {
  const remove = (): Promise<void> => rm(noteIn(data), { force: true });
  // A file that was already there would keep its owner and its mode, and might be a link.
  await remove();
  await writeFile(noteIn(data), `${new URL(url).port} ${key}\n`, { mode: 0o600, flag: "wx" });
  return remove;
}

/** Always on this machine, whatever the note says. */
export async function addressIn(data: string): Promise<PrivateAddress | undefined> {
  const note = await readFile(noteIn(data), "utf8").catch(() => "");
  const [, port, key] = /^(\d{1,5}) (\w+)\n$/.exec(note) ?? [];
  return key === undefined ? undefined : { url: `http://127.0.0.1:${port}`, key };
}
