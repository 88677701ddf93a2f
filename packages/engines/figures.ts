/** "+3", "−12", "0". */
export function signed(value: number, decimals = 0): string {
  const size = Math.abs(value).toFixed(decimals);
  return Number(size) === 0 ? size : `${value < 0 ? "−" : "+"}${size}`;
}

export function rounded(value: number, decimals: number): number {
  return Number(value.toFixed(decimals));
}
