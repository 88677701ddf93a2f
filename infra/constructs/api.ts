import { Stack } from "aws-cdk-lib";
import * as gateway from "aws-cdk-lib/aws-apigatewayv2";
import { HttpLambdaIntegration } from "aws-cdk-lib/aws-apigatewayv2-integrations";
import { Construct } from "constructs";
import type { StageVariables } from "#functions/api/messages.ts";
import { FUNCTIONS } from "#functions/manifest.ts";
import { excuse } from "../exceptions.ts";
import type { Settings } from "../settings.ts";
import { FUNCTION_NAMES, type FunctionsByName } from "./functions.ts";
import { domainOf, throttleAt } from "./gateway.ts";

export interface ApiProps extends Pick<Settings, "requestsPerSecond"> {
  readonly functions: FunctionsByName;
}

/** The HTTP API, with the routes of the manifest. */
export class Api extends Construct {
  readonly stage: gateway.HttpStage;
  readonly domain: string;

  constructor(scope: Construct, id: string, { functions, requestsPerSecond }: ApiProps) {
    super(scope, id);
    const { stackName } = Stack.of(this);
    const httpApi = new gateway.HttpApi(this, "Api", {
      apiName: `${stackName} API`,
      createDefaultStage: false,
    });
    this.domain = domainOf(httpApi);

    for (const name of FUNCTION_NAMES) {
      for (const route of FUNCTIONS[name].routes) {
        const integration = new HttpLambdaIntegration("Integration", functions[name]);
        new gateway.HttpRoute(this, route, {
          httpApi,
          routeKey: parseRouteKey(route),
          integration,
        });
      }
    }

    this.stage = new gateway.HttpStage(this, "Stage", {
      httpApi,
      autoDeploy: true,
      throttle: throttleAt(requestsPerSecond),
    });

    excuse(this, {
      APIG1: "A flood would be billed for the log of its refused requests, which nothing bounds.",
      APIG4: "Play needs no sign-up. The functions check the tokens that they issue.",
    });
  }

  /** Each request's event then carries these. */
  setVariables(variables: StageVariables): void {
    for (const [name, value] of Object.entries({ ...variables }))
      this.stage.addStageVariable(name, value);
  }
}

function parseRouteKey(route: string): gateway.HttpRouteKey {
  const [method, path] = route.split(" ");
  return path
    ? gateway.HttpRouteKey.with(path, method as gateway.HttpMethod)
    : gateway.HttpRouteKey.DEFAULT;
}
