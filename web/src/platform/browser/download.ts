/** Long enough for any browser to have started saving. */
const URL_LIFE_MS = 60_000;

export function download(fileName: string, text: string, type: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement("a"), { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), URL_LIFE_MS);
}
