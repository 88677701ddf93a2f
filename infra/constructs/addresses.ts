import * as cloudfront from "aws-cdk-lib/aws-cloudfront";
import type { Construct } from "constructs";
import { fileFor, movedTo, NOT_FOUND_FILE } from "#api/addresses.ts";
import type { Site } from "./site.ts";

// An error page set on the distribution would replace the API's 404s too.
const HANDLER = `function handler(event) {
  const moved = movedTo(event.request.uri, queryOf(event.request.querystring));
  if (moved) {
    const headers = { location: { value: moved }, "cache-control": { value: "no-cache" } };
    return { statusCode: 301, statusDescription: "Moved Permanently", headers };
  }
  const game = event.request.querystring.game;
  const file = fileFor(event.request.uri, PAGES, game && game.value);
  if (!event.response) return Object.assign(event.request, { uri: file });
  if (file === "${NOT_FOUND_FILE}" && event.response.statusCode === 200) {
    Object.assign(event.response, { statusCode: 404, statusDescription: "Not Found" });
  }
  return event.response;
}
function queryOf(fields) {
  const pairsOf = (name) =>
    (fields[name].multiValue || [fields[name]]).map((each) => name + "=" + each.value).join("&");
  return Object.keys(fields).map(pairsOf).join("&");
}`;

/**
 * On the way in, sends an old address on, and turns any other into its page's file. On the way out,
 * marks the not-found page.
 */
export function addressFunctions(scope: Construct, site: Site): cloudfront.FunctionAssociation[] {
  const code = [
    `const PAGES = ${JSON.stringify(site.pages)};`,
    fileFor.toString(),
    movedTo.toString(),
    HANDLER,
  ];
  const deepLinks = new cloudfront.Function(scope, "DeepLinks", {
    code: cloudfront.FunctionCode.fromInline(code.join("\n")),
    runtime: cloudfront.FunctionRuntime.JS_2_0,
  });
  const { VIEWER_REQUEST, VIEWER_RESPONSE } = cloudfront.FunctionEventType;
  return [VIEWER_REQUEST, VIEWER_RESPONSE].map((eventType) => ({ function: deepLinks, eventType }));
}
