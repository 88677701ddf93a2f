/** Calls back when the network or the player returns, until the function that it gives is called. */
export function onWake(listener: () => void): () => void {
  const listening = new AbortController();
  window.addEventListener("online", () => listener(), listening);
  document.addEventListener("visibilitychange", () => document.hidden || listener(), listening);
  return () => listening.abort();
}
