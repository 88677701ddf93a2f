import { paginateScan, type DynamoDBClient } from "@aws-sdk/client-dynamodb";

/** As DynamoDB holds them, in the order of their keys. */
export async function itemsIn(client: DynamoDBClient, TableName: string) {
  const items = [];
  for await (const { Items } of paginateScan({ client }, { TableName })) items.push(...Items);
  const keyOf = ({ pk, sk }) => `${pk.S} ${sk.S}`;
  return items.sort((a, b) => (keyOf(a) < keyOf(b) ? -1 : 1));
}

/** False of the items that tell of the place where a site runs, and so stay behind. */
export const isTheSites = ({ pk }) =>
  !["site", "server", "limit", "socket", "watchers", "progress", "names"].includes(
    pk.S.split("#")[0],
  );
