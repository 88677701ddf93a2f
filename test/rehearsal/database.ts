import { DynamoDBClient, type CreateTableCommandInput } from "@aws-sdk/client-dynamodb";
import { startDynalite } from "#infra/local/database.ts";
import { loopbackConfig, type PrivatePort } from "#infra/local/private-port.ts";
import { ensureTable } from "#infra/local/table.ts";
import type { Assembly } from "./assembly.ts";

/** Dynalite, with the template's table. */
export async function startDatabase(assembly: Assembly): Promise<PrivatePort> {
  const { id, AttributeDefinitions, KeySchema, GlobalSecondaryIndexes, BillingMode } =
    assembly.one<CreateTableCommandInput>("AWS::DynamoDB::Table");
  const database = await startDynalite();
  const client = new DynamoDBClient(loopbackConfig(database));
  const schema = { AttributeDefinitions, KeySchema, GlobalSecondaryIndexes, BillingMode };
  await ensureTable(client, id, schema);
  client.destroy();
  return database;
}
