/** Whether a link to this page would lead another device to itself. */
export function isOwnAddressOnly(): boolean {
  return /^(localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/.test(location.hostname);
}
