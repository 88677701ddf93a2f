import { CfnOutput, Stack } from "aws-cdk-lib";
import type { Construct } from "constructs";
import { Alarms } from "./constructs/alarms.ts";
import { Api } from "./constructs/api.ts";
import { Breaker } from "./constructs/breaker.ts";
import { Budget } from "./constructs/budget.ts";
import { Dashboard } from "./constructs/dashboard.ts";
import { Data } from "./constructs/data.ts";
import { Edge } from "./constructs/edge.ts";
import { Functions } from "./constructs/functions.ts";
import { OriginSecret } from "./constructs/origin-secret.ts";
import { Site } from "./constructs/site.ts";
import { Sockets } from "./constructs/sockets.ts";
import { SweepSchedule } from "./constructs/sweep-schedule.ts";
import type { Settings } from "./settings.ts";
import { signalsOf } from "./signals.ts";

/** The folders that hold what ships. */
export interface Builds {
  readonly site: string;
  /** A folder for each function. */
  readonly functions: string;
}

export interface ParlourStackProps {
  readonly builds: Builds;
  readonly settings: Settings;
}

export class ParlourStack extends Stack {
  constructor(scope: Construct, id: string, { builds, settings }: ParlourStackProps) {
    super(scope, id, { description: "Parlour: classic games, with leaderboards" });

    const { table } = new Data(this, "Data", settings);
    const originSecret = new OriginSecret(this, "OriginSecret").value;
    const sockets = new Sockets(this, "Sockets", settings);
    const functions = new Functions(this, "Functions", {
      ...settings,
      folder: builds.functions,
      table,
      sockets,
      originSecret,
    }).byName;
    sockets.routeTo(functions.sockets);
    new SweepSchedule(this, "SweepSchedule", functions.sweeper, settings.sweepers);
    const api = new Api(this, "Api", { ...settings, functions });

    const site = new Site(this, "Site", builds.site);
    site.publishAfter(...Object.values(functions));
    const edge = new Edge(this, "Edge", { ...settings, site, api, sockets, originSecret });
    api.setVariables({ siteUrl: edge.url });
    new Breaker(this, "Breaker", { ...settings, functions, api, sockets, edge });

    const signals = signalsOf({ table, functions, api, sockets });
    const { alarms } = new Alarms(this, "Alarms", { ...settings, signals });
    new Dashboard(this, "Dashboard", { ...settings, signals, alarms });
    const { monthlyBudget, alarmEmail } = settings;
    if (monthlyBudget && alarmEmail) new Budget(this, "Budget", { monthlyBudget, alarmEmail });

    new CfnOutput(this, "SiteUrl", { value: edge.url });
    new CfnOutput(this, "DistributionDomain", { value: edge.distribution.distributionDomainName });
    new CfnOutput(this, "TableName", { value: table.tableName });
  }
}
