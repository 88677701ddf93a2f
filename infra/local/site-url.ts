import { StartupError } from "./listen.ts";

/** The origin of the address that the owner gave, if they gave one. */
export function originGiven(url: string | undefined): string | undefined {
  if (!url) return undefined;
  if (/^https?:\/\//i.test(url) && URL.canParse(url)) return new URL(url).origin;
  throw new StartupError(
    `PARLOUR_URL takes an address such as https://games.example.com, and ${JSON.stringify(url)} is not one.`,
  );
}

/** Over plain HTTP, a browser allows passkeys under this name alone. */
export function originOnThisMachine(port: number | undefined): string {
  return new URL(`http://localhost:${port ?? ""}`).origin;
}
