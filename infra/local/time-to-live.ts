// Plays DynamoDB's time to live, which dynalite lacks.
import {
  ConditionalCheckFailedException,
  DeleteItemCommand,
  paginateScan,
  type DynamoDBClient,
} from "@aws-sdk/client-dynamodb";
import { TABLE } from "#functions/store/table.ts";

export async function deleteExpired(
  client: DynamoDBClient,
  TableName: string,
  now: number,
  isClosing: () => boolean,
): Promise<void> {
  const hasExpired = `${TABLE.timeToLive} <= :now`;
  const query = { TableName, ExpressionAttributeValues: { ":now": { N: String(now / 1000) } } };
  const ProjectionExpression = `${TABLE.partitionKey.name}, ${TABLE.sortKey.name}`;
  const scan = { ...query, FilterExpression: hasExpired, ProjectionExpression };

  for await (const { Items = [] } of paginateScan({ client }, scan)) {
    for (const Key of Items) {
      if (isClosing()) return;
      // The condition spares an item that has been written anew since the scan.
      await client
        .send(new DeleteItemCommand({ ...query, Key, ConditionExpression: hasExpired }))
        .catch((error: unknown) => {
          if (!(error instanceof ConditionalCheckFailedException)) throw error;
        });
    }
    if (isClosing()) return;
  }
}
