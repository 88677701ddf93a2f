import { RemovalPolicy } from "aws-cdk-lib";
import * as dynamodb from "aws-cdk-lib/aws-dynamodb";
import { Construct } from "constructs";
import { TABLE } from "#functions/store/table.ts";
import type { Settings } from "../settings.ts";
import { LEAST_REQUESTS_PER_SECOND } from "../sizes.ts";

/** With another id, CloudFormation would make a new, empty table. */
const TABLE_LOGICAL_ID = "Table";

/** Units a second. DynamoDB refuses a ceiling above an account's quota, which starts at this. */
const TABLE_QUOTA = 40_000;

const TYPES = { S: dynamodb.AttributeType.STRING, N: dynamodb.AttributeType.NUMBER } as const;

interface Key {
  readonly name: string;
  readonly type: keyof typeof TYPES;
}

const attribute = ({ name, type }: Key): dynamodb.Attribute => ({ name, type: TYPES[type] });

/**
 * Several times what an ordinary request uses, and enough for a party whose readers all look up 40
 * names at once. The costliest requests use many times more, and a flood of them must meet a ceiling.
 */
const UNITS_A_REQUEST = { table: { reads: 40, writes: 10 }, index: { reads: 8, writes: 2 } };

function throughputFor(
  requestsPerSecond: number,
  { reads, writes }: typeof UNITS_A_REQUEST.table,
): Pick<dynamodb.TableProps, "maxReadRequestUnits" | "maxWriteRequestUnits"> {
  // The sweeper and a large page need room, however low the throttle is set.
  const rate = Math.max(requestsPerSecond, LEAST_REQUESTS_PER_SECOND);
  return {
    maxReadRequestUnits: Math.min(reads * rate, TABLE_QUOTA),
    maxWriteRequestUnits: Math.min(writes * rate, TABLE_QUOTA),
  };
}

/** The one table. It outlives the stack. */
export class Data extends Construct {
  /** The table that the functions use: the stack's own, unless the settings name a restored one. */
  readonly table: dynamodb.ITable;

  constructor(
    scope: Construct,
    id: string,
    settings: Pick<Settings, "existingTable" | "requestsPerSecond">,
  ) {
    super(scope, id);
    const { existingTable, requestsPerSecond } = settings;

    const own = new dynamodb.Table(this, "Table", {
      partitionKey: attribute(TABLE.partitionKey),
      sortKey: attribute(TABLE.sortKey),
      timeToLiveAttribute: TABLE.timeToLive,
      billingMode: dynamodb.BillingMode.PAY_PER_REQUEST,
      ...throughputFor(requestsPerSecond, UNITS_A_REQUEST.table),
      pointInTimeRecoverySpecification: { pointInTimeRecoveryEnabled: true },
      deletionProtection: true,
      removalPolicy: RemovalPolicy.RETAIN,
    });
    (own.node.defaultChild as dynamodb.CfnTable).overrideLogicalId(TABLE_LOGICAL_ID);

    for (const [indexName, { partitionKey, sortKey, include }] of Object.entries(TABLE.indexes)) {
      own.addGlobalSecondaryIndex({
        indexName,
        ...throughputFor(requestsPerSecond, UNITS_A_REQUEST.index),
        partitionKey: attribute(partitionKey),
        sortKey: attribute(sortKey),
        ...(include.length > 0
          ? { projectionType: dynamodb.ProjectionType.INCLUDE, nonKeyAttributes: [...include] }
          : { projectionType: dynamodb.ProjectionType.KEYS_ONLY }),
      });
    }

    this.table = existingTable
      ? dynamodb.Table.fromTableName(this, "Existing", existingTable)
      : own;
  }
}
