import type { Profile } from "#api";
import { api } from "#web/platform/api.ts";

const IP_ADDRESS = /^[\d.]+$|:/;

let siteOrigin: string | null | undefined;

/** A browser has no `PublicKeyCredential` on plain HTTP, and refuses it at an IP address. */
export function browserAllowsPasskeys(): boolean {
  return "PublicKeyCredential" in globalThis && !IP_ADDRESS.test(location.hostname);
}

/** A site may be reached at several addresses, and takes passkeys at one. */
export async function passkeysWork(): Promise<boolean> {
  if (!browserAllowsPasskeys()) return false;
  siteOrigin ??= (await api.passkeyOrigin()).origin;
  return siteOrigin === location.origin;
}

/** A passkey from before the site moved to this domain is of no use. */
export function isOfThisDomain({ domain }: Profile["passkeys"][number]): boolean {
  return domain === location.hostname;
}
