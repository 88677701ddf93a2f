import { onMount } from "svelte";
import { goto } from "$app/navigation";
import { page } from "$app/state";

export interface Address {
  /** False while the page is as it was prerendered, which was for no query. */
  readonly isRead: boolean;
  readonly query: URLSearchParams;
  /** Takes `?…`, or "". The page's entry in the history is replaced. */
  write(query: string): void;
}

/** A prerendered page's state, kept in its query so that it can be shared. */
export function address(): Address {
  let isRead = $state(false);
  // Written to at once, so that a second tap never finds the first one missing.
  let search = $derived(isRead ? page.url.search : "");
  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- replaced, never changed
  const query = $derived(new URLSearchParams(search));
  onMount(() => void (isRead = true));
  return {
    get isRead() {
      return isRead;
    },
    get query() {
      return query;
    },
    write(next) {
      search = next;
      void goto(page.url.pathname + next, { replaceState: true, keepFocus: true, noScroll: true });
    },
  };
}
