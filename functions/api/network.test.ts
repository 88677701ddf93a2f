import { expect, test } from "vitest";
import { networkOf } from "./network.ts";

const SECRET = "only CloudFront knows";

const from = (sourceIp, headers = {}, secret = SECRET) =>
  networkOf({ headers, requestContext: { http: { sourceIp } } }, secret);

const forwarded = (address, secret = SECRET) =>
  from("192.0.2.1", { "cloudfront-viewer-address": address, "x-origin-secret": secret });

test("a forwarded address is believed only beside the secret", () => {
  expect(forwarded("198.51.100.7:46532")).toBe("198.51.100.7");
  expect(forwarded("198.51.100.7:46532", "a guess")).toBe("192.0.2.1");
  expect(from("192.0.2.1", { "cloudfront-viewer-address": "198.51.100.7:1" })).toBe("192.0.2.1");
  expect(from("192.0.2.1", { "x-forwarded-for": "198.51.100.7" })).toBe("192.0.2.1");
  const unset = { "cloudfront-viewer-address": "198.51.100.7:1", "x-origin-secret": "" };
  expect(from("192.0.2.1", unset, "")).toBe("192.0.2.1");
});

test.each([
  "2001:db8:0:1:aaaa:bbbb:cccc:dddd:443",
  "2001:0DB8:0000:0001::1:443",
  "[2001:db8:0:1::]:443",
  "2001:db8::1:0:0:0:5:60776",
])("%s counts as its /64", (address) => {
  expect(forwarded(address)).toBe("2001:db8:0:1::/64");
});

test("an IPv4 address on an IPv6 socket counts as itself", () => {
  expect(from("::ffff:192.0.2.9")).toBe("192.0.2.9");
  expect(from("::1")).toBe("0:0:0:0::/64");
});
