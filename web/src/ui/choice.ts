/** The props of a control that picks one of a few values. */
export interface ChoiceProps<Value> {
  label: string;
  hideLabel?: boolean;
  value: Value;
  /** A label that is a name is kept from a browser's translator. */
  options: readonly { value: Value; label: string; isName?: boolean }[];
}

/** For `sort`: a list of people is in the order of their names. */
export function byLabel(one: { label: string }, other: { label: string }): number {
  return one.label.localeCompare(other.label);
}
