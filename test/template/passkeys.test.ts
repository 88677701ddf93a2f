import { afterAll, expect, test } from "vitest";
import { attributeOf } from "../rehearsal/assembly.ts";
import { removeFolders, synthesise } from "./synthesise.ts";

afterAll(removeFolders);

const variablesIn = (assembly) =>
  assembly.one("AWS::ApiGatewayV2::Stage", ({ StageName }) => StageName === "$default")
    .StageVariables;

test("the API is told CloudFront's name for the site", () => {
  const { assembly } = synthesise({});
  const domain = attributeOf(assembly.one("AWS::CloudFront::Distribution").id, "DomainName");
  expect(variablesIn(assembly)).toEqual({ siteUrl: `https://${domain}` });
});

test("the API is told the owner's domain, if there is one", () => {
  const { assembly } = synthesise({
    domainName: "play.example.com",
    certificateArn: "arn:aws:acm:us-east-1:000000000000:certificate/abc",
  });
  expect(variablesIn(assembly)).toEqual({ siteUrl: "https://play.example.com" });
});
