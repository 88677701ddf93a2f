import { announce } from "./announcer.svelte.ts";

interface Toast {
  readonly id: number;
  readonly text: string;
  /** The players' names that the text may hold. */
  readonly names?: readonly string[];
  readonly link?:
    { readonly label: string; readonly href: string; readonly ondecline?: () => void } | undefined;
}

const SHOWN_MS = { plain: 5000, withLink: 30_000 };
const MOST_SHOWN = 3;

export const toasts = $state({ shown: [] as readonly Toast[] });

let lastId = 0;

/** Shows a line of news over whatever page is open, for a while. */
export function toast(text: string, { names, link }: Pick<Toast, "names" | "link"> = {}): void {
  const id = ++lastId;
  toasts.shown = [...toasts.shown, { id, text, names, link }].slice(-MOST_SHOWN);
  announce(text);
  setTimeout(dismissToast, link ? SHOWN_MS.withLink : SHOWN_MS.plain, id);
}

export function dismissToast(id: number): void {
  toasts.shown = toasts.shown.filter((shown) => shown.id !== id);
}
