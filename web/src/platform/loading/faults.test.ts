import { expect, test, vi } from "vitest";
import { ApiError } from "#api/transport.ts";
import { isFailedImport, isOffline, messageOf } from "./faults.ts";

test.each([
  "Failed to fetch dynamically imported module: /a.js",
  "error loading dynamically imported module: /a.js",
  "Importing a module script failed.",
])("%s is the network's fault", (message) => {
  const error = new TypeError(message);
  expect([isOffline(error), isFailedImport(error)]).toEqual([true, true]);
  expect(messageOf(error)).toContain("Check your connection");
});

test("a bug is no network fault, and is logged", () => {
  const logged = vi.spyOn(console, "error").mockImplementation(() => undefined);
  const bug = new TypeError("Cannot read properties of undefined (reading 'seat')");
  expect([isOffline(bug), isFailedImport(bug)]).toEqual([false, false]);
  expect(messageOf(bug)).toBe("Something went wrong on this page. Reload it, and try again.");
  expect(logged).toHaveBeenCalledWith(bug);
});

test("a refusal, or one of the site's own sentences, is told as it is", () => {
  expect(messageOf(new ApiError(409, "match-over", "This game is over."))).toBe(
    "This game is over.",
  );
  expect(messageOf(new Error("Enter your recovery code first."))).toBe(
    "Enter your recovery code first.",
  );
});
