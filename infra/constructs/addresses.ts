import * as cloudfront from "aws-cdk-lib/aws-cloudfront";
import type { Construct } from "constructs";
import * as addresses from "#api/addresses.ts";
import { LANGUAGE_CODES } from "#api/languages.ts";
import type { Site } from "./site.ts";

const { LANGUAGE_COOKIE, NOT_FOUND_FILE } = addresses;
const SHARED = Object.values(addresses).filter((value) => typeof value === "function");

// An error page set on the distribution would replace the API's 404s too.
const HANDLER = `function handler(event) {
  const request = event.request;
  const visit = {
    path: request.uri,
    query: queryOf(request.querystring),
    remembered: textOf(request.cookies, "${LANGUAGE_COOKIE.name}"),
    accepted: textOf(request.headers, "accept-language"),
  };
  const to = destinationOf(visit, PAGES, ${JSON.stringify(LANGUAGE_CODES)});
  if (to.location) {
    const headers = { location: { value: to.location }, "cache-control": { value: "no-cache" } };
    const cookie = { value: to.remember, attributes: "${LANGUAGE_COOKIE.attributes}" };
    const cookies = to.remember ? { "${LANGUAGE_COOKIE.name}": cookie } : {};
    return { statusCode: to.status, headers, cookies };
  }
  if (!event.response) return Object.assign(request, { uri: to.file });
  if (to.file.endsWith("${NOT_FOUND_FILE}") && event.response.statusCode === 200) {
    Object.assign(event.response, { statusCode: 404, statusDescription: "Not Found" });
  }
  return event.response;
}
function textOf(fields, name) {
  return fields && fields[name] ? fields[name].value : "";
}
function queryOf(fields) {
  const pairsOf = (name) =>
    (fields[name].multiValue || [fields[name]]).map((each) => name + "=" + each.value).join("&");
  return Object.keys(fields).map(pairsOf).join("&");
}`;

/**
 * On the way in, redirects an address or turns it into its page's file, in the visitor's language. On
 * the way out, marks the not-found page.
 */
export function addressFunctions(scope: Construct, site: Site): cloudfront.FunctionAssociation[] {
  const code = [`const PAGES = ${JSON.stringify(site.pages)};`, ...SHARED.map(String), HANDLER];
  const deepLinks = new cloudfront.Function(scope, "DeepLinks", {
    code: cloudfront.FunctionCode.fromInline(code.join("\n")),
    runtime: cloudfront.FunctionRuntime.JS_2_0,
  });
  const { VIEWER_REQUEST, VIEWER_RESPONSE } = cloudfront.FunctionEventType;
  return [VIEWER_REQUEST, VIEWER_RESPONSE].map((eventType) => ({ function: deepLinks, eventType }));
}
