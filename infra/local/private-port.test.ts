import { once } from "node:events";
import { request } from "node:http";
import { text } from "node:stream/consumers";
import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import { createSocketApi } from "#functions/platform/socket-api.ts";
import { openLocalStore } from "./database.ts";
import { loopbackConfig } from "./private-port.ts";
import { startSocketGateway } from "./socket-gateway.ts";

const database = await openLocalStore();
const sockets = await startSocketGateway(async () => {});
afterAll(() => Promise.all([database.close(), sockets.close()]));

const signedAs = (key: string) => ({
  authorization: `AWS4-HMAC-SHA256 Credential=${key}/20300101/local/dynamodb/aws4_request, SignedHeaders=host, Signature=0`,
});

describe.each([
  ["the store", database.url, database.key, 200],
  ["the sockets", `${sockets.management.url}/@connections/gone`, sockets.management.key, 410],
])("the port of %s", (_, url, key, usualStatus) => {
  async function ask(headers: object, method = "POST", query = "") {
    const asking = request(url + query, {
      method,
      headers: {
        "content-type": "application/x-amz-json-1.0",
        "x-amz-target": "DynamoDB_20120810.Scan",
        "x-amz-date": "20300101T000000Z",
        ...headers,
      },
    });
    const body = method === "POST" ? '{"TableName":"parlour"}' : undefined;
    const [response] = await once(asking.end(body), "response");
    return {
      status: response.statusCode,
      allowedOrigin: response.headers["access-control-allow-origin"],
      body: await text(response),
    };
  }
  const REFUSED = { status: 403, allowedOrigin: undefined, body: "" };

  test("answers its key", async () => {
    expect((await ask(signedAs(key))).status).toBe(usualStatus);
  });

  test("refuses any other, and none", async () => {
    const others = ["local", "0".repeat(key.length), key.slice(0, -1), `${key}0`, ""];
    for (const other of others) expect(await ask(signedAs(other))).toEqual(REFUSED);
    expect(await ask({})).toEqual(REFUSED);
    expect(await ask({}, "GET")).toEqual(REFUSED);
    const parts = ["Algorithm", "Credential", "Signature", "SignedHeaders", "Date"];
    const query = `?${parts.map((part) => `X-Amz-${part}=a`).join("&")}`;
    expect(await ask({}, "POST", query)).toEqual(REFUSED);
  });

  test("refuses a page, whether it asks first or has its own name point here", async () => {
    const origin = "http://page.example";
    const preflight = { origin, "access-control-request-method": "POST" };
    expect(await ask(preflight, "OPTIONS")).toEqual(REFUSED);
    expect(await ask({ origin, host: "page.example", ...signedAs("local") })).toEqual(REFUSED);
  });
});

test("each port has a key of its own", async () => {
  const other = await openLocalStore();
  onTestFinished(() => other.close());
  expect(new Set([database.key, other.key, sockets.management.key]).size).toBe(3);
  const stranger = createSocketApi(loopbackConfig({ ...sockets.management, key: other.key }));
  await expect(stranger.post("gone", {})).rejects.toMatchObject({ name: "AccessDeniedException" });
});
