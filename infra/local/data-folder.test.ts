import {
  chmodSync,
  chownSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { Level } from "level";
import { describe, expect, onTestFinished, test } from "vitest";
import { scratchFolder } from "#test/support/cli.ts";
import { ownFile } from "./data-folder.ts";
import { hasStore, openLocalStore, reachLocalStore } from "./index.ts";

const NOTE = { pk: "note", sk: "note" };
const LOOKALIKES = ["2024.log", "20240131.log", "7.ldb", "000001.sst", "MANIFEST-1"];

const hasModes = process.platform !== "win32";
const modeOf = (path: string) => statSync(path).mode & 0o777;
const pathsIn = (folder: string) =>
  readdirSync(folder, { recursive: true }).map((name) => join(folder, name));
const openToOthers = (folder: string) => pathsIn(folder).filter((path) => modeOf(path) & 0o077);

function contentsOf(folder: string) {
  return pathsIn(folder).map((path) => [
    path,
    modeOf(path),
    statSync(path).isFile() && readFileSync(path, "hex"),
  ]);
}

function useMask(mask: number) {
  const usual = process.umask(mask);
  onTestFinished(() => void process.umask(usual));
}

async function withStore(data: string, use) {
  const local = await openLocalStore(data);
  return use(local.store).finally(() => local.close());
}
const write = (data: string) => withStore(data, (store) => store.put(NOTE, "Kept"));
const read = async (data: string) => (await withStore(data, (store) => store.get(NOTE)))?.data;

async function expectUntouched(data: string, cause: string) {
  const before = contentsOf(data);
  await expect(openLocalStore(data)).rejects.toThrow(cause);
  expect(contentsOf(data)).toEqual(before);
}

test("the owner's files stay as they are, whatever their names", async () => {
  const data = scratchFolder();
  const names = [...LOOKALIKES, "000003.log", "CURRENT", "LOCK", "LOG", "LOG.old", "notes.txt"];
  for (const name of names) writeFileSync(join(data, name), `This is my ${name}`);
  const before = contentsOf(data);
  await write(data);
  expect(await read(data)).toBe("Kept");
  expect(contentsOf(data)).toEqual(expect.arrayContaining(before));
});

test.runIf(hasModes)("a new folder is its owner's alone, and the mask is put back", async () => {
  useMask(0o002);
  const parent = scratchFolder();
  await withStore(join(parent, "data"), async () => expect(openToOthers(parent)).toEqual([]));
  expect(process.umask(0o002)).toBe(0o002);
});

test.runIf(hasModes)("the key is not written through a link in the note's place", async () => {
  const [data, elsewhere] = [scratchFolder(), join(scratchFolder(), "public.txt")];
  writeFileSync(elsewhere, "For all");
  symlinkSync(elsewhere, ownFile(data, "port"));
  await withStore(data, async () => expect(modeOf(ownFile(data, "port"))).toBe(0o600));
  expect(readFileSync(elsewhere, "utf8")).toBe("For all");
});

test("whoever can't read the note can't reach a running store", async () => {
  const data = scratchFolder();
  await withStore(data, async () => {
    rmSync(ownFile(data, "port"));
    await expect(reachLocalStore(data)).rejects.toThrow("is in use");
  });
});

test("another program's LevelDB is left alone", async () => {
  const data = scratchFolder();
  const other = new Level(data);
  await other.put("key", "value");
  await other.close();
  await expectUntouched(data, "is another program's");
});

describe.each(["in its own folder", "at the top, as in version 1.0"])("a store %s", (place) => {
  async function newStore() {
    const data = scratchFolder();
    await write(data);
    const own = ownFile(data, "store");
    if (place === "in its own folder") return { data, folder: own };
    for (const name of readdirSync(own)) renameSync(join(own, name), join(data, name));
    rmSync(own, { recursive: true });
    return { data, folder: data };
  }

  test("opens again and again", async () => {
    const { data } = await newStore();
    expect([await read(data), await read(data), await read(data)]).toEqual(Array(3).fill("Kept"));
  });

  test.runIf(hasModes)("is closed to others, with its later files and nothing else", async () => {
    useMask(0o022);
    const { data } = await newStore();
    const notes = join(data, "notes.txt");
    writeFileSync(notes, "This is mine");
    for (const path of [data, ...pathsIn(data)])
      chmodSync(path, statSync(path).isFile() ? 0o644 : 0o755);

    await withStore(data, async (store) => {
      const before = pathsIn(data);
      // Past 4 MB, LevelDB starts another log.
      for (let count = 0; count < 16; count++) await store.put(NOTE, "x".repeat(350_000));
      expect(before).not.toEqual(expect.arrayContaining(pathsIn(data)));
    });
    expect(openToOthers(data)).toEqual([notes]);
    expect([modeOf(data), modeOf(notes)]).toEqual([0o755, 0o644]);
  });

  test.runIf(process.geteuid?.() === 0)("stays its owner's when root has opened it", async () => {
    const { data } = await newStore();
    for (const path of pathsIn(data)) chownSync(path, 1234, 1234);
    expect(await read(data)).toBe("Kept");
    expect(new Set(pathsIn(data).map((path) => statSync(path).uid))).toEqual(new Set([1234]));
  });

  test.each(["CURRENT", "MANIFEST"])("is refused without its %s file", async (lost) => {
    const { data, folder } = await newStore();
    rmSync(
      join(
        folder,
        readdirSync(folder).find((name) => name.startsWith(lost)),
      ),
    );
    expect(hasStore(data)).toBe(true);
    await expectUntouched(data, `${lost} file`);
  });

  test("is refused while it shares a folder with a file that it would delete", async () => {
    const { data, folder } = await newStore();
    for (const name of LOOKALIKES) {
      writeFileSync(join(folder, name), "This is mine");
      await expectUntouched(data, `would take ${name} for its own`);
      rmSync(join(folder, name));
    }
    expect(await read(data)).toBe("Kept");
  });
});
