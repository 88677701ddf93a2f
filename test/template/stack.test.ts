import { FIGURES } from "#functions/results/figures.ts";
import { runInNewContext } from "node:vm";
import { Match } from "aws-cdk-lib/assertions";
import { afterAll, describe, expect, test } from "vitest";
import { FUNCTIONS } from "#functions/manifest.ts";
import { PAGE_HEADERS, SECURITY_HEADERS } from "#infra/headers.ts";
import {
  apiDomain,
  distributionArn,
  executeApiArn,
  gatewayArn,
  tableArn,
} from "../rehearsal/assembly.ts";
import { uploadSite } from "../rehearsal/bucket.ts";
import { MANAGED, readDistribution } from "../rehearsal/distribution.ts";
import { allows, policyOf } from "../rehearsal/policy.ts";
import { readFunctions, readSchedules } from "../rehearsal/wiring.ts";
import { removeFolders, synthesise } from "./synthesise.ts";

afterAll(removeFolders);

const { stacks, template, assembly } = synthesise({});
const functions = readFunctions(assembly);
const named = (name) =>
  functions.find(({ Description }) => Description === FUNCTIONS[name].description);
const apiId = (protocol) =>
  assembly.one("AWS::ApiGatewayV2::Api", (api) => api.ProtocolType === protocol).id;

test("it is one stack, which needs no account to synthesise, and gives the site's address", () => {
  expect(stacks.map(({ stackName }) => stackName)).toEqual(["Parlour"]);
  expect(stacks[0].environment.account).toBe("unknown-account");
  expect(stacks[0].messages).toEqual([]);
  template.hasOutput("SiteUrl", {
    Value: { "Fn::Join": ["", ["https://", { "Fn::GetAtt": [Match.anyValue(), "DomainName"] }]] },
  });
});

test("the table keeps its logical id, and can be neither lost nor deleted by mistake", () => {
  const key = (AttributeName, KeyType) => ({ AttributeName, KeyType });
  expect(template.findResources("AWS::DynamoDB::Table")).toMatchObject({
    Table: {
      DeletionPolicy: "Retain",
      UpdateReplacePolicy: "Retain",
      Properties: {
        KeySchema: [key("pk", "HASH"), key("sk", "RANGE")],
        BillingMode: "PAY_PER_REQUEST",
        DeletionProtectionEnabled: true,
        PointInTimeRecoverySpecification: { PointInTimeRecoveryEnabled: true },
        TimeToLiveSpecification: { AttributeName: "expiresAt", Enabled: true },
        GlobalSecondaryIndexes: [
          { IndexName: "ranking", Projection: { ProjectionType: "INCLUDE" } },
          { IndexName: "due", Projection: { ProjectionType: "KEYS_ONLY" } },
        ],
      },
    },
  });
});

describe.each(Object.entries(FUNCTIONS))("the function %s", (name, spec) => {
  test("runs as the manifest says, on Node 24 and arm64", () => {
    expect(named(name)).toMatchObject({
      Runtime: "nodejs24.x",
      Architectures: ["arm64"],
      MemorySize: spec.memoryMb,
      Timeout: spec.timeoutSeconds,
      LoggingConfig: { LogFormat: "JSON" },
    });
    expect(Object.keys(named(name).Environment.Variables)).toEqual(spec.variables);
  });

  test("has the manifest's grants, its own logs, and nothing else", () => {
    const { roleId, LoggingConfig } = named(name);
    const logs = `<${LoggingConfig.LogGroup}.Arn>`;
    const sockets = executeApiArn(apiId("WEBSOCKET"), "ws/POST/@connections/*");
    const granted = policyOf(assembly, roleId).flatMap(({ Action, Resource }) =>
      [Action].flat().flatMap((action) => [Resource].flat().map((each) => `${action} ${each}`)),
    );
    const distribution = distributionArn(assembly.one("AWS::CloudFront::Distribution").id);
    const controls = [
      "cloudwatch:GetMetricStatistics *",
      `cloudfront:GetDistribution ${distribution}`,
      `cloudfront:UpdateDistribution ${distribution}`,
      ...["HTTP", "WEBSOCKET"].flatMap((protocol) =>
        ["GET", "PATCH"].map(
          (method) => `apigateway:${method} ${gatewayArn(`/apis/${apiId(protocol)}/stages/*`)}`,
        ),
      ),
    ];
    expect(new Set(granted)).toEqual(
      new Set([
        `logs:CreateLogStream ${logs}`,
        `logs:PutLogEvents ${logs}`,
        ...spec.tableActions.map((action) => `dynamodb:${action} ${tableArn("Table")}`),
        ...spec.indexes.map((index) => `dynamodb:Query ${tableArn("Table")}/index/${index}`),
        ...(spec.postsToSockets ? [`execute-api:ManageConnections ${sockets}`] : []),
        ...(name === "breaker" ? controls : []),
      ]),
    );
    const role = assembly.one("AWS::IAM::Role", ({ id }) => id === roleId);
    expect(Object.keys(role)).toEqual(["AssumeRolePolicyDocument", "id"]);
  });
});

test("the function that serves the boards can't write", () => {
  const policy = policyOf(assembly, named("leaderboards").roleId);
  expect(allows(policy, "dynamodb:GetItem", tableArn("Table"))).toBe(true);
  expect(allows(policy, "dynamodb:PutItem", tableArn("Table"))).toBe(false);
});

test("both stages are throttled", () => {
  template.resourcePropertiesCountIs(
    "AWS::ApiGatewayV2::Stage",
    {
      AutoDeploy: true,
      DefaultRouteSettings: { ThrottlingRateLimit: 100, ThrottlingBurstLimit: 200 },
    },
    2,
  );
});

test.each(["sweeper", "breaker"])("the %s runs every minute", (name) => {
  const schedule = readSchedules(assembly).find(({ functionId }) => functionId === named(name).id);
  expect(schedule.everySeconds).toBe(60);
});

describe("the distribution", () => {
  const { behaviourFor, errorResponses } = readDistribution(assembly);

  test.each([
    "/api/me",
    "/api/matches/x/moves",
    "/api/offers/yahtzee",
    "/api/leaderboards/yahtzee/today/players/x",
    "/api/leaderboards/yahtzee/today/players/x/place",
  ])(
    "passes %s to the API uncached, with the token, the viewer's address and the secret",
    (path) => {
      expect(behaviourFor(path)).toMatchObject({
        CachePolicyId: MANAGED.cachingDisabled,
        OriginRequestPolicyId: MANAGED.allViewerExceptHostHeader,
        AllowedMethods: expect.arrayContaining(["GET", "POST", "PATCH", "DELETE"]),
        ViewerProtocolPolicy: "https-only",
        origin: {
          DomainName: apiDomain(apiId("HTTP")),
          OriginCustomHeaders: [
            {
              HeaderName: "x-origin-secret",
              HeaderValue: named("actions").Environment.Variables.ORIGIN_SECRET,
            },
          ],
        },
      });
    },
  );

  test("caches the top of a board for ten seconds at most, by its limit", () => {
    const { id, CachePolicyConfig } = assembly.one("AWS::CloudFront::CachePolicy", (each) =>
      each.id.includes("Tops"),
    );
    expect(behaviourFor("/api/leaderboards/yahtzee/today").CachePolicyId).toBe(id);
    expect(CachePolicyConfig).toMatchObject({
      MinTTL: 0,
      MaxTTL: 10,
      ParametersInCacheKeyAndForwardedToOrigin: {
        QueryStringsConfig: {
          QueryStringBehavior: "whitelist",
          QueryStrings: ["limit", "players"],
        },
      },
    });
  });

  test.each(["/api/quick-match/connect-four", "/api/offers"])(
    "caches who is waiting, at %s, for five seconds at most",
    (path) => {
      const { CachePolicyId } = behaviourFor(path);
      const policy = assembly.one("AWS::CloudFront::CachePolicy", ({ id }) => id === CachePolicyId);
      expect(policy.CachePolicyConfig).toMatchObject({ MinTTL: 0, DefaultTTL: 0, MaxTTL: 5 });
    },
  );

  test("passes a search's POST on with its token, though the GET beside it is cached", () => {
    const behaviour = behaviourFor("/api/quick-match/connect-four");
    expect(behaviour).toMatchObject({
      OriginRequestPolicyId: MANAGED.allViewerExceptHostHeader,
      AllowedMethods: expect.arrayContaining(["POST"]),
      ViewerProtocolPolicy: "https-only",
      origin: behaviourFor("/api/me").origin,
    });
  });

  test("neither caches an error nor turns it into a page", () => {
    expect(errorResponses).toEqual(
      [400, 403, 404, 405, 414, 500, 501, 502, 503, 504].map((ErrorCode) => ({
        ErrorCode,
        ErrorCachingMinTTL: 0,
      })),
    );
  });

  test("passes /ws to the socket API", () => {
    expect(behaviourFor("/ws")).toMatchObject({
      CachePolicyId: MANAGED.cachingDisabled,
      OriginRequestPolicyId: MANAGED.allViewerExceptHostHeader,
      origin: { DomainName: apiDomain(apiId("WEBSOCKET")) },
    });
  });

  test.each([
    "/icon.svg",
    "/preview.png",
    "/robots.txt",
    "/manifest.webmanifest",
    "/meanings/7.json",
  ])("caches %s for an hour", (path) => {
    const { CachePolicyId } = behaviourFor(path);
    const policy = assembly.one("AWS::CloudFront::CachePolicy", ({ id }) => id === CachePolicyId);
    expect(policy.CachePolicyConfig).toMatchObject({ MinTTL: 3600, MaxTTL: 3600 });
  });

  test("caches the hashed assets for as long as they ask", () => {
    expect(behaviourFor("/_app/immutable/new-1234.js").CachePolicyId).toBe(
      MANAGED.cachingOptimized,
    );
  });

  test.each(["/", "/play/yahtzee", "/service-worker.js", "/_app/version.json"])(
    "caches %s for a second",
    (path) => {
      const { CachePolicyId } = behaviourFor(path);
      const policy = assembly.one("AWS::CloudFront::CachePolicy", ({ id }) => id === CachePolicyId);
      expect(policy.CachePolicyConfig).toMatchObject({ MinTTL: 1, MaxTTL: 1 });
    },
  );

  test.each([
    "/",
    "/service-worker.js",
    "/_app/immutable/a.js",
    "/notices.txt",
    "/meanings/7.json",
  ])("compresses %s, as the local server does", (path) =>
    expect(behaviourFor(path).compresses).toBe(true),
  );

  test("holds the site to HTTPS, and none of the owner's other subdomains", () => {
    for (const path of ["/", "/api/me", "/icon.svg"])
      expect(behaviourFor(path).responseHeaders["strict-transport-security"]).toBe(
        "max-age=63072000",
      );
  });

  test.each([
    ["/", PAGE_HEADERS],
    ["/_app/immutable/a.js", SECURITY_HEADERS],
    ["/service-worker.js", SECURITY_HEADERS],
    ["/api/me", SECURITY_HEADERS],
    ["/api/leaderboards/yahtzee/today", SECURITY_HEADERS],
  ])("gives %s the same security headers as the local server does", (path, headers) => {
    expect(behaviourFor(path).responseHeaders).toEqual(Object.fromEntries(new Headers(headers)));
  });

  test.each([
    ["/", "/index.html"],
    ["/play/yahtzee", "/play/yahtzee.html"],
    ["/match/a-B_c9/", "/match/-.html"],
    ...["/play/chess", "/match", "/match/a/b", "/index", "/v1.2/daily"].map((uri) => [
      uri,
      "/404.html",
    ]),
    ["/_app/version.json", "/_app/version.json"],
  ])("rewrites %s to %s", (uri, expected) => {
    const event = { request: { uri, querystring: {} } };
    const code = `${behaviourFor(uri).functions["viewer-request"]}; handler(event)`;
    expect(runInNewContext(code, { event }).uri).toBe(expected);
  });

  test.each([
    ["yahtzee", "/match/-yahtzee.html"],
    ["chess", "/match/-.html"],
    ["/../../index", "/match/-.html"],
  ])("gives a link with ?game=%s the page %s", (value, expected) => {
    const event = { request: { uri: "/match/abc", querystring: { game: { value } } } };
    const code = `${behaviourFor("/match/abc").functions["viewer-request"]}; handler(event)`;
    expect(runInNewContext(code, { event }).uri).toBe(expected);
  });

  test("gives a page in the visitor's language, and remembers one that they choose", () => {
    const code = behaviourFor("/").functions["viewer-request"];
    const ask = (request) =>
      runInNewContext(`${code}; handler(event)`, {
        event: { request: { uri: "/play/yahtzee", querystring: {}, cookies: {}, ...request } },
      });
    const headers = { "accept-language": { value: "de-DE,de;q=0.9" } };
    expect(ask({ headers }).uri).toBe("/de/play/yahtzee.html");

    const { cookies, ...answer } = ask({ headers, querystring: { lang: { value: "fr" } } });
    expect(answer).toMatchObject({
      statusCode: 302,
      headers: { location: { value: "/fr/play/yahtzee" } },
    });
    expect(ask({ headers, cookies }).uri).toBe("/fr/play/yahtzee.html");
  });

  test.each([
    ["/nowhere", 200, 404],
    ["/de/nowhere", 200, 404],
    ["/404.html", 200, 404],
    ["/nowhere", 304, 304],
    ["/match/-.html", 200, 200],
  ])("answers %s, which the bucket gave as %i, with %i", (uri, statusCode, expected) => {
    const event = { request: { uri, querystring: {} }, response: { statusCode } };
    const code = `${behaviourFor(uri).functions["viewer-response"]}; handler(event)`;
    expect(runInNewContext(code, { event }).statusCode).toBe(expected);
  });
});

describe("the bucket", () => {
  const bucket = assembly.one("AWS::S3::Bucket");

  test("keeps the last release's assets through a deployment, but not its other files", () => {
    const old = { body: Buffer.from("old"), cacheControl: "as it was" };
    const before = new Map(
      ["_app/immutable/old-5432.js", "index.html", "gone.txt", "gone.png"].map((key) => [key, old]),
    );
    const after = [...uploadSite(assembly, bucket.id, before)];
    expect(Object.fromEntries(after.map(([key, file]) => [key, file.cacheControl]))).toEqual({
      "_app/immutable/old-5432.js": "as it was",
      "_app/immutable/new-1234.js": "public, max-age=31536000, immutable",
      "index.html": "no-cache",
      "match/-.html": "no-cache",
      "match/-yahtzee.html": "no-cache",
      "notices.txt": "no-cache",
      "play/yahtzee.html": "no-cache",
    });
    expect(bucket.LifecycleConfiguration).toBeUndefined();
  });

  test("is filled only once it can be emptied, so that a failed first deploy rolls back", () => {
    const assets = assembly.one("Custom::CDKBucketDeployment", ({ Prune }) => !Prune);
    expect(template.toJSON().Resources[assets.id].DependsOn).toContain(
      assembly.one("Custom::S3AutoDeleteObjects").id,
    );
  });

  test("gets the new page only after its assets and its API", () => {
    const assets = assembly.one("Custom::CDKBucketDeployment", ({ Prune }) => !Prune);
    const pages = assembly.one("Custom::CDKBucketDeployment", ({ id }) => id.includes("Pages"));
    expect(template.toJSON().Resources[pages.id].DependsOn).toEqual(
      expect.arrayContaining([assets.id, named("actions").id]),
    );
  });
});

describe("operations", () => {
  test("every log is kept for a month, and no refused request is logged, since a flood's would cost", () => {
    template.allResourcesProperties("AWS::Logs::LogGroup", { RetentionInDays: 30 });
    template.allResourcesProperties("AWS::ApiGatewayV2::Stage", {
      AccessLogSettings: Match.absent(),
    });
  });

  test("spending, errors, throttles and the sweeper raise alarms, on a topic that lets them publish", () => {
    const topic = assembly.one("AWS::SNS::Topic").id;
    const alarms = assembly.all("AWS::CloudWatch::Alarm");
    const watched = alarms.flatMap(({ MetricName, Metrics }) =>
      MetricName
        ? [MetricName]
        : Metrics.flatMap((each) => each.MetricStat?.Metric.MetricName ?? []),
    );
    expect([...new Set(watched)].sort()).toEqual([
      "5xx",
      "Count",
      "Errors",
      "EstimatedDollarsToday",
      "Invocations",
      "Paused",
      "PushesRefused",
      "ReadThrottleEvents",
      "ReportsWaiting",
      "SweeperLagSeconds",
      "Throttles",
      "WriteThrottleEvents",
    ]);
    for (const alarm of alarms) expect(alarm.AlarmActions).toEqual([topic]);
    expect(assembly.one("AWS::SNS::TopicPolicy").PolicyDocument.Statement).toContainEqual(
      expect.objectContaining({
        Effect: "Allow",
        Principal: { Service: "cloudwatch.amazonaws.com" },
      }),
    );
  });

  test("a flood raises an alarm from Lambda's own count, which API Gateway can't drop", () => {
    const { Metrics } = assembly.one("AWS::CloudWatch::Alarm", (each) => each.Threshold === 4800);
    const counted = Metrics.flatMap(({ MetricStat }) => MetricStat ?? []);
    expect(counted).toMatchObject(
      Array(2).fill({ Period: 60, Metric: { Namespace: "AWS/Lambda" } }),
    );
  });

  test("a sweeper or a breaker that says nothing raises an alarm", () => {
    for (const MetricName of ["SweeperLagSeconds", "EstimatedDollarsToday"]) {
      template.hasResourceProperties("AWS::CloudWatch::Alarm", {
        MetricName,
        Dimensions: [{ Name: "Table", Value: { Ref: "Table" } }],
        TreatMissingData: "breaching",
      });
    }
  });

  test("the dashboard stays within the 50 metrics of a free one", () => {
    const { widgets } = JSON.parse(assembly.one("AWS::CloudWatch::Dashboard").DashboardBody);
    const metrics = widgets.flatMap(({ properties }) => properties.metrics ?? []);
    expect(metrics.map(([, name]) => name)).toEqual(expect.arrayContaining([...FIGURES]));
    expect(metrics.length).toBeLessThanOrEqual(50);
  });

  test("with no settings, nobody is written to", () => {
    template.resourceCountIs("AWS::SNS::Subscription", 0);
    template.resourceCountIs("AWS::Budgets::Budget", 0);
  });
});
