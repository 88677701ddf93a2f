// A rehearsal is worth something only if it fails when the deployment would.
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";
import { playToEnd, signUp, startSolo } from "#test/support/players.ts";
import { smokeTest } from "../../scripts/smoke/smoke-test.ts";
import { CDK_OUT, templatePath } from "./assembly.ts";
import { startServer } from "./server.ts";

/** Rehearses a changed copy of the assembly, and gives all that went wrong. */
async function rehearse(change) {
  const folder = mkdtempSync(join(tmpdir(), "parlour-assembly-"));
  const failures = [];
  const note = (error) => void failures.push(error.message);
  try {
    cpSync(CDK_OUT, folder, { recursive: true });
    const template = JSON.parse(readFileSync(templatePath(folder), "utf8"));
    change(template.Resources, folder);
    writeFileSync(templatePath(folder), JSON.stringify(template));

    const server = await startServer({}, folder).catch(note);
    if (server) await visit(server.url).catch(note);
    await server?.runSchedules();
    await server?.close().catch(note);
    return failures.join("\n");
  } finally {
    rmSync(folder, { recursive: true });
  }
}

async function visit(url) {
  await smokeTest(url, () => undefined);
  const player = await signUp(url);
  await playToEnd([player], await startSolo(player, "adagrams"));
}

function idOf(resources, pattern) {
  const [id, ...others] = Object.keys(resources).filter((each) => pattern.test(each));
  expect(others).toEqual([]);
  return id;
}

const remove = (pattern) => (resources) =>
  Reflect.deleteProperty(resources, idOf(resources, pattern));
const edit = (pattern, change) => (resources) =>
  change(resources[idOf(resources, pattern)].Properties);

const revoke = (name, action) =>
  edit(new RegExp(`${name}RoleDefaultPolicy`), ({ PolicyDocument }) => {
    for (const statement of PolicyDocument.Statement) {
      statement.Action = [statement.Action].flat().filter((each) => each !== action);
    }
  });

const unset = (name, variable) =>
  edit(new RegExp(`^Functions${name}Function[0-9A-F]{8}$`), ({ Environment }) =>
    Reflect.deleteProperty(Environment.Variables, variable),
  );

const removeFiles = (pattern) => (_, folder) =>
  readdirSync(folder, { recursive: true })
    .filter((file) => pattern.test(file))
    .forEach((file) => rmSync(join(folder, file)));

const apiBehaviour = (change) =>
  edit(/^EdgeDistribution[0-9A-F]{8}$/, ({ DistributionConfig }) =>
    change(DistributionConfig.CacheBehaviors.find(({ PathPattern }) => PathPattern === "/api/*")),
  );

test.concurrent("the assembly passes as it is", async () => {
  expect(await rehearse(() => undefined)).toBe("");
});

test.concurrent.each([
  [
    "a grant on the table",
    revoke("actions", "dynamodb:PutItem"),
    /actionsRole\w+ is not allowed dynamodb:PutItem/,
  ],
  [
    "a grant whose refusal the function hides",
    revoke("actions", "execute-api:ManageConnections"),
    /actionsRole\w+ is not allowed execute-api:ManageConnections/,
  ],
  [
    "a grant on an index",
    edit(/leaderboardsRoleDefaultPolicy/, ({ PolicyDocument }) => PolicyDocument.Statement.pop()),
    /leaderboardsRole\w+ is not allowed dynamodb:Query on \S+\/index\/ranking/,
  ],
  [
    "a route's leave to invoke",
    remove(/^ApidefaultIntegrationPermission/),
    /\$default has no permission/,
  ],
  [
    "the boards' route",
    remove(/^ApiGETapileaderboardsproxy[0-9A-F]{8}$/),
    /Find it on the board: There is no such route/,
  ],
  ["the default route", remove(/^Apidefault[0-9A-F]{8}$/), /Reach the API: .* answered 404/],
  [
    "the breaker's leave to read the metrics",
    edit(/^BreakerPolicy/, ({ PolicyDocument }) => PolicyDocument.Statement.shift()),
    /breakerRole\w+ is not allowed cloudwatch:GetMetricStatistics/,
  ],
  ["a socket's route", remove(/^SocketsApidisconnectRoute[0-9A-F]{8}$/), /no route \$disconnect/],
  [
    "the schedule's leave to invoke",
    remove(/^SweepScheduleRuleAllow/),
    /has no permission to invoke Functionssweeper/,
  ],
  ["the table's name", unset("leaderboards", "TABLE_NAME"), /TABLE_NAME is not set/],
  ["the origin secret", unset("actions", "ORIGIN_SECRET"), /ORIGIN_SECRET is not set/],
  [
    "an index",
    edit(/^Table$/, (table) => (table.GlobalSecondaryIndexes[0].IndexName = "other")),
    /ValidationException/,
  ],
  [
    "the words",
    removeFiles(/dictionary\.generated/),
    /Cannot find module \S+dictionary\.generated/,
  ],
  [
    "the site's script",
    removeFiles(/entry\/start\.[\w.-]+\.js$/),
    /Load the site: \S+\.js answered 404/,
  ],
  [
    "the policy that passes the token on",
    apiBehaviour((behaviour) => delete behaviour.OriginRequestPolicyId),
    /Play a game: /,
  ],
  [
    "the rewriting of deep links",
    remove(/^EdgeDeepLinks/),
    /refers to EdgeDeepLinks\w+, which it lacks/,
  ],
])("it fails without %s", async (_, change, failure) => {
  expect(await rehearse(change)).toMatch(failure);
});
