import {
  CreateTableCommand,
  ResourceInUseException,
  waitUntilTableExists,
  type CreateTableCommandInput,
  type DynamoDBClient,
  type KeySchemaElement,
} from "@aws-sdk/client-dynamodb";
import { TABLE } from "#functions/store/table.ts";

interface Keyed {
  readonly partitionKey: { readonly name: string };
  readonly sortKey: { readonly name: string };
}

/** In seconds. The SDK's own delays are for AWS, and start at twenty. */
const POLLING = { minDelay: 0.01, maxDelay: 0.1, maxWaitTime: 30 };

type Schema = Omit<CreateTableCommandInput, "TableName">;

/** Makes the table that CDK would, unless it is there, and waits until it can be used. */
export async function ensureTable(
  client: DynamoDBClient,
  TableName: string,
  schema = tableSchema(),
): Promise<void> {
  await client.send(new CreateTableCommand({ TableName, ...schema })).catch((error: unknown) => {
    if (!(error instanceof ResourceInUseException)) throw error;
  });
  await waitUntilTableExists({ client, ...POLLING }, { TableName });
}

function tableSchema(): Schema {
  const keys = [TABLE, ...Object.values(TABLE.indexes)].flatMap((keyed) => [
    keyed.partitionKey,
    keyed.sortKey,
  ]);
  return {
    BillingMode: "PAY_PER_REQUEST",
    AttributeDefinitions: keys.map(({ name, type }) => ({
      AttributeName: name,
      AttributeType: type,
    })),
    KeySchema: keySchema(TABLE),
    GlobalSecondaryIndexes: Object.entries(TABLE.indexes).map(([IndexName, index]) => ({
      IndexName,
      KeySchema: keySchema(index),
      Projection:
        index.include.length > 0
          ? { ProjectionType: "INCLUDE", NonKeyAttributes: [...index.include] }
          : { ProjectionType: "KEYS_ONLY" },
    })),
  };
}

function keySchema({ partitionKey, sortKey }: Keyed): KeySchemaElement[] {
  return [
    { AttributeName: partitionKey.name, KeyType: "HASH" },
    { AttributeName: sortKey.name, KeyType: "RANGE" },
  ];
}
