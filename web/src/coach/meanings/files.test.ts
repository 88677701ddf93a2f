import { afterEach, expect, test, vi } from "vitest";
import { lookUp } from "./files.ts";

afterEach(() => vi.unstubAllGlobals());

const fileWith = (text: string) => Response.json({ KITE: [{ part: "noun", text }] });

test("a kept file gives way to a new release's, which is then the one that opens offline", async () => {
  let kept = fileWith("a bad cheque");
  const cache = {
    match: async () => kept.clone(),
    put: async (_: string, response: Response) => void (kept = response),
  };
  const offline = () => Promise.reject(new TypeError("Failed to fetch"));
  const textWhen = async (fetch: () => Promise<Response>) => {
    vi.stubGlobal("fetch", fetch);
    return (await lookUp("KITE"))[0]?.text;
  };
  vi.stubGlobal("isSecureContext", true);
  vi.stubGlobal("caches", { open: async () => cache });

  expect(await textWhen(offline)).toBe("a bad cheque");
  expect(await textWhen(async () => fileWith("a toy"))).toBe("a toy");
  expect(await textWhen(offline)).toBe("a toy");
});
