import { Annotations, Duration } from "aws-cdk-lib";
import * as cloudfront from "aws-cdk-lib/aws-cloudfront";
import { HttpOrigin, S3BucketOrigin } from "aws-cdk-lib/aws-cloudfront-origins";
import { AaaaRecord, ARecord, HostedZone, RecordTarget } from "aws-cdk-lib/aws-route53";
import { CloudFrontTarget } from "aws-cdk-lib/aws-route53-targets";
import { Construct } from "constructs";
import { WAITING_CACHED_SECONDS } from "#api/limits.ts";
import { ORIGIN_SECRET_HEADER, SOCKET_STAGE } from "#functions/manifest.ts";
import { excuse } from "../exceptions.ts";
import { PAGE_HEADERS, SECURITY_HEADERS } from "../headers.ts";
import type { Settings } from "../settings.ts";
import { ASSETS } from "../site-files.ts";
import { addressFunctions } from "./addresses.ts";
import type { Api } from "./api.ts";
import { certificateFor, type DomainSettings } from "./certificate.ts";
import { PausedAnswer } from "./paused-answer.ts";
import { ResponseHeaders } from "./response-headers.ts";
import type { Site } from "./site.ts";
import type { Sockets } from "./sockets.ts";

/** Unless told otherwise, CloudFront remembers these for ten seconds. */
const CACHEABLE_ERRORS = [400, 403, 404, 405, 414, 500, 501, 502, 503, 504];

/** What is neither a page, a script nor named by its content. */
const STATIC_FILES = ["*.png", "*.svg", "*.txt", "*.xml", "*.webmanifest", "/meanings/*"];

/** What leads to the APIs. The first pattern that matches is used. */
export const GATEWAY_PATHS = {
  places: "/api/leaderboards/*/players/*",
  tops: "/api/leaderboards/*",
  searchers: "/api/quick-match/*",
  offers: "/api/offers",
  actions: "/api/*",
  sockets: `/${SOCKET_STAGE}`,
} as const;

export interface EdgeProps extends DomainSettings, Pick<Settings, "webAclArn"> {
  readonly site: Site;
  readonly api: Api;
  readonly sockets: Sockets;
  readonly originSecret: string;
}

/** The one domain: the site, `/api/*` and `/ws`. */
export class Edge extends Construct {
  readonly url: string;
  readonly distribution: cloudfront.Distribution;
  readonly pausedAnswer: PausedAnswer;

  constructor(scope: Construct, id: string, props: EdgeProps) {
    super(scope, id);
    const { domainName, hostedZoneId, webAclArn } = props;
    const distribution = new cloudfront.Distribution(this, "Distribution", {
      ...behaviours(this, props),
      defaultRootObject: "index.html",
      errorResponses: CACHEABLE_ERRORS.map((httpStatus) => ({
        httpStatus,
        ttl: Duration.seconds(0),
      })),
      webAclId: webAclArn,
      httpVersion: cloudfront.HttpVersion.HTTP2_AND_3,
      ...(domainName && {
        domainNames: [domainName],
        certificate: certificateFor(this, props),
        minimumProtocolVersion: cloudfront.SecurityPolicyProtocol.TLS_V1_2_2021,
      }),
    });
    this.distribution = distribution;
    this.url = `https://${domainName ?? distribution.distributionDomainName}`;

    this.pausedAnswer = new PausedAnswer(this, "PausedAnswer");
    // If the stack is removed during a pause, the function can't go while the distribution has it.
    distribution.node.addDependency(this.pausedAnswer);

    if (domainName && hostedZoneId) {
      const zone = HostedZone.fromHostedZoneId(this, "Zone", hostedZoneId);
      const target = RecordTarget.fromAlias(new CloudFrontTarget(distribution));
      const record = { zone, target, recordName: `${domainName}.` };
      new ARecord(this, "Ipv4", record);
      new AaaaRecord(this, "Ipv6", record);
    }

    Annotations.of(distribution).acknowledgeWarning(
      "@aws-cdk/aws-cloudfront-origins:listBucketSecurityRisk",
      "The root is rewritten to index.html, so no request lists the bucket.",
    );
    excuse(distribution, {
      CFR1: "The games are for everyone, everywhere.",
      ...(!webAclArn && { CFR2: "A web ACL costs more than the idle site, so it is a setting." }),
      CFR3: "CloudFront's logs would hold players' addresses.",
      ...(!domainName && { CFR4: "The oldest TLS version can be set only with a custom domain." }),
    });
  }
}

function behaviours(
  scope: Construct,
  { site, api, sockets, originSecret }: EdgeProps,
): Pick<cloudfront.DistributionProps, "defaultBehavior" | "additionalBehaviors"> {
  const responseHeadersPolicy = new ResponseHeaders(scope, "ResponseHeaders", SECURITY_HEADERS);
  const files = {
    // Unless CloudFront may list the bucket, S3 answers 403 for a missing file.
    origin: S3BucketOrigin.withOriginAccessControl(site.bucket, {
      originAccessLevels: [cloudfront.AccessLevel.READ, cloudfront.AccessLevel.LIST],
    }),
    viewerProtocolPolicy: cloudfront.ViewerProtocolPolicy.REDIRECT_TO_HTTPS,
    responseHeadersPolicy,
  };
  const toApi = {
    origin: new HttpOrigin(api.domain, { customHeaders: { [ORIGIN_SECRET_HEADER]: originSecret } }),
    allowedMethods: cloudfront.AllowedMethods.ALLOW_ALL,
    // A redirect would let a client go on sending its token in the clear first.
    viewerProtocolPolicy: cloudfront.ViewerProtocolPolicy.HTTPS_ONLY,
    responseHeadersPolicy,
  };
  // API Gateway refuses the viewer's Host. This policy passes on every other header, Authorization
  // among them, and adds CloudFront-Viewer-Address.
  const passedOn = {
    cachePolicy: cloudfront.CachePolicy.CACHING_DISABLED,
    originRequestPolicy: cloudfront.OriginRequestPolicy.ALL_VIEWER_EXCEPT_HOST_HEADER,
  };
  const tops = new cloudfront.CachePolicy(scope, "LeaderboardTops", {
    comment: "For as long as the answer asks, up to ten seconds",
    minTtl: Duration.seconds(0),
    defaultTtl: Duration.seconds(0),
    maxTtl: Duration.seconds(10),
    queryStringBehavior: cloudfront.CacheQueryStringBehavior.allowList("limit", "players"),
    enableAcceptEncodingGzip: true,
    enableAcceptEncodingBrotli: true,
  });
  const waiting = new cloudfront.CachePolicy(scope, "WhoIsWaiting", {
    comment: "For as long as the answer asks, up to a few seconds",
    minTtl: Duration.seconds(0),
    defaultTtl: Duration.seconds(0),
    maxTtl: Duration.seconds(WAITING_CACHED_SECONDS),
  });
  const anHour = keptFor(scope, "StaticFiles", Duration.hours(1));
  // CloudFront compresses only what it may cache. With longer, a service worker that installed just
  // after a deployment could keep the last release's pages beside this one's scripts.
  const aSecond = keptFor(scope, "Pages", Duration.seconds(1));

  return {
    defaultBehavior: {
      ...files,
      cachePolicy: aSecond,
      responseHeadersPolicy: new ResponseHeaders(scope, "PageHeaders", PAGE_HEADERS),
      functionAssociations: addressFunctions(scope, site),
    },
    additionalBehaviors: {
      [GATEWAY_PATHS.places]: { ...toApi, ...passedOn },
      [GATEWAY_PATHS.tops]: { ...toApi, cachePolicy: tops },
      // Only a GET is ever cached. The POST on this path needs its token passed on.
      [GATEWAY_PATHS.searchers]: { ...toApi, ...passedOn, cachePolicy: waiting },
      [GATEWAY_PATHS.offers]: { ...toApi, cachePolicy: waiting },
      [GATEWAY_PATHS.actions]: { ...toApi, ...passedOn },
      [GATEWAY_PATHS.sockets]: {
        origin: new HttpOrigin(sockets.domain),
        viewerProtocolPolicy: cloudfront.ViewerProtocolPolicy.HTTPS_ONLY,
        ...passedOn,
      },
      [`/${ASSETS}/*`]: { ...files, cachePolicy: cloudfront.CachePolicy.CACHING_OPTIMIZED },
      "*.js": { ...files, cachePolicy: aSecond },
      ...Object.fromEntries(STATIC_FILES.map((path) => [path, { ...files, cachePolicy: anHour }])),
    },
  };
}

function keptFor(scope: Construct, id: string, time: Duration): cloudfront.CachePolicy {
  return new cloudfront.CachePolicy(scope, id, {
    comment: `For ${time.toHumanString()}, though each browser is told to ask again`,
    minTtl: time,
    defaultTtl: time,
    maxTtl: time,
    enableAcceptEncodingGzip: true,
    enableAcceptEncodingBrotli: true,
  });
}
