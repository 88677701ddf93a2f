/** The props of a control that picks one of a few values. */
export interface ChoiceProps<Value> {
  label: string;
  hideLabel?: boolean;
  value: Value;
  options: readonly { value: Value; label: string }[];
}

/** For `sort`: a list of people is in the order of their names. */
export function byLabel(one: { label: string }, other: { label: string }): number {
  return one.label.localeCompare(other.label);
}
