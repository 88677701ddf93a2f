import { isIPv4, isIPv6 } from "node:net";
import { digest } from "../base/ids.ts";
import { ORIGIN_SECRET_HEADER } from "../manifest.ts";
import type { HttpEvent } from "./messages.ts";

/**
 * The network that a request came from. The API's own address is public, so anyone can send
 * CloudFront's header there: it is believed only beside the secret that CloudFront adds.
 */
export function networkOf(event: HttpEvent, originSecret: string | undefined): string {
  const { [ORIGIN_SECRET_HEADER]: secret, "cloudfront-viewer-address": viewer } = event.headers;
  // Comparing digests tells a timing attack nothing.
  const isTrusted = originSecret && secret && digest(secret) === digest(originSecret);
  const forwarded = viewer?.replace(/:\d+$/, "").replace(/^\[|\]$/g, "");
  return networkOfAddress(isTrusted && forwarded ? forwarded : event.requestContext.http.sourceIp);
}

/** One subscriber gets a whole IPv6 /64, so that counts as one address. */
function networkOfAddress(address: string): string {
  const mapped = address.replace(/^::ffff:/i, "");
  if (isIPv4(mapped) || !isIPv6(address)) return mapped;

  const [head = [], tail = []] = address.split("::").map((part) => (part ? part.split(":") : []));
  const zeros = Array<string>(8 - head.length - tail.length).fill("0");
  const prefix = [...head, ...zeros, ...tail].slice(0, 4);
  return `${prefix.map((group) => parseInt(group, 16).toString(16)).join(":")}::/64`;
}
