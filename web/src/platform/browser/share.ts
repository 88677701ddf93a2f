// On plain HTTP, as between phones at home, browsers withhold the clipboard and the share sheet.

/** Resolves to whether the text was copied. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copyBySelection(text);
  }
}

export function canShare(): boolean {
  return "share" in navigator;
}

/** Opens the system's share sheet. Closing it unused is no error. */
export async function share(data: ShareData): Promise<void> {
  await navigator.share(data).catch(() => undefined);
}

function copyBySelection(text: string): boolean {
  const focused = document.activeElement;
  const field = Object.assign(document.createElement("textarea"), {
    value: text,
    readOnly: true,
    className: "visually-hidden",
  });
  // Beside the control, since all that is outside an open dialog is inert.
  (focused?.closest("dialog, main") ?? document.body).append(field);
  field.select();
  const copied = document.execCommand("copy");
  field.remove();
  if (focused instanceof HTMLElement) focused.focus();
  return copied;
}
