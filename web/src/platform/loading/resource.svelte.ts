import { ApiError } from "#api/transport.ts";
import { pause } from "../pause.svelte.ts";
import { Interrupted, messageOf } from "./faults.ts";

const RETRY_MS = 5000;

export interface Resource<T> {
  /** `undefined` until it has loaded. It stays during a `reload`. */
  readonly value: T | undefined;
  readonly error: Error | null;
  readonly loading: boolean;
  reload(): Promise<void>;
  set(value: T): void;
}

export interface Action<Args extends unknown[]> {
  /** Resolves to whether it worked. A second call while it is busy does nothing. */
  run(...args: Args): Promise<boolean>;
  readonly busy: boolean;
  /** Why it last failed, as a sentence. */
  error: string | null;
}

/**
 * Loads now, again when what `load` reads changes, and after a failure that may have passed.
 * `meanwhile` may give a value to show until then.
 */
export function resource<T>(load: () => Promise<T>, meanwhile?: () => T | undefined): Resource<T> {
  let value = $state.raw(meanwhile?.());
  let error = $state.raw<Error | null>(null);
  let loading = $state(true);
  let latest = 0;

  async function reload(): Promise<void> {
    const turn = ++latest;
    loading = true;
    try {
      const loaded = await load();
      if (turn === latest) [value, error] = [loaded, null];
    } catch (caught) {
      if (turn === latest) error = caught instanceof Error ? caught : new Error(String(caught));
    }
    if (turn === latest) loading = false;
  }

  $effect(() => {
    [value, error] = [meanwhile?.(), null];
    void reload();
    const retry = (): void => void (error && reload());
    addEventListener("online", retry);
    return () => removeEventListener("online", retry);
  });

  // A server can go and come back with no event to say so.
  $effect(() => {
    if (loading || !(error instanceof ApiError && error.isTransient)) return;
    const mustWait = (): boolean => document.hidden || !pause.gate.isDue();
    const timer = setInterval(() => mustWait() || reload(), RETRY_MS);
    return () => clearInterval(timer);
  });

  return {
    get value() {
      return value;
    },
    get error() {
      return error;
    },
    get loading() {
      return loading;
    },
    reload,
    set(next) {
      latest++;
      [value, error, loading] = [next, null, false];
    },
  };
}

/** Something that a control does, with the state that the control shows. */
export function action<Args extends unknown[]>(work: (...args: Args) => unknown): Action<Args> {
  const state = $state({
    busy: false,
    error: null as string | null,
    async run(...args: Args) {
      if (state.busy) return false;
      [state.busy, state.error] = [true, null];
      try {
        await work(...args);
        return true;
      } catch (error) {
        state.error = error instanceof Interrupted ? null : messageOf(error);
        return false;
      } finally {
        state.busy = false;
      }
    },
  });
  return state;
}

/** A form's `onsubmit`, for a form that does this and stays on its page. */
export function submitTo({ run }: Action<[]>): (event: SubmitEvent) => void {
  return (event) => {
    event.preventDefault();
    void run();
  };
}
