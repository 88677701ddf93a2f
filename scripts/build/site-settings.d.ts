export interface GivenSetting {
  readonly name: string;
  readonly value: unknown;
  /** `cdk.json`, or the name of a variable. */
  readonly source: string;
}

export function givenSettings(): GivenSetting[];
export function cdkFile(): { readonly context?: Readonly<Record<string, unknown>> };
export function stopBuild(why: string): never;

export const SITE_FOLDER: string;
