import { untrack } from "svelte";
import { address } from "#web/platform/addresses/address.svelte.ts";
import { askToPersist } from "#web/platform/storage/persistence.ts";
import { readStored, writeStored } from "#web/platform/storage/storage.ts";
import { keepDraft } from "#web/ui/drafts.ts";
import { makeQuery, parseQuery } from "./address.ts";
import { isPad, newPad, padAt, turnOn, type Pad } from "./pad.ts";
import { stepBetween, undone, type Step } from "./undo.ts";

const KEY = "yahtzee-pad";
const UNDOS_KEPT = 120;

/**
 * The pad on the screen. It is this browser's own, unless the address holds another position: that
 * gets a loose sheet, so that following a link never costs a game in progress.
 */
export class OpenPad {
  pad = $state.raw(newPad());
  isLoose = $state(false);
  /** Why the address could not be read. */
  fault = $state<string | null>(null);
  /** This tab's own, oldest first. */
  #steps = $state.raw<readonly Step[]>([]);
  /** The step that Undo would take back, or -1. */
  readonly #undoable = $derived(this.#steps.findLastIndex((step) => undone(this.pad, step)));

  readonly #address = address();

  constructor() {
    $effect(() => {
      const { isRead, query } = this.#address;
      if (isRead) untrack(() => this.#open(query));
    });
    keepDraft("pad-steps", {
      read: () => ({ isLoose: this.isLoose, steps: this.#steps }),
      write: ({ isLoose, steps }) => {
        // The address may date from before another tab's turns, and is then no link.
        if (!isLoose) this.returnToOwn();
        this.#steps = steps;
      },
    });
  }

  #open(query: URLSearchParams): void {
    const parsed = parseQuery(query);
    this.fault = parsed.ok ? null : parsed.refusal.detail;
    if (!parsed.ok) return;
    const asked = makeQuery(parsed.value);
    const holds = (pad: Pad): boolean => makeQuery(turnOn(pad)) === asked;
    if (this.isLoose && holds(this.pad)) return;

    const own = readStored(KEY, isPad) ?? newPad();
    const isLoose = asked !== "" && !holds(own);
    if (isLoose || this.isLoose) this.#steps = [];
    this.isLoose = isLoose;
    this.pad = this.isLoose ? padAt(parsed.value) : own;
  }

  get lastStep(): Step | undefined {
    return this.#steps[this.#undoable];
  }

  /** Takes up what another tab has written. */
  reread(): void {
    const stored = this.isLoose ? null : readStored(KEY, isPad);
    if (stored && JSON.stringify(stored) !== JSON.stringify(this.pad)) this.#show(stored);
  }

  /** Changes the pad as it is stored, since a tab that has slept may not have heard the latest. */
  change(change: (pad: Pad) => Pad): void {
    this.reread();
    const pad = change(this.pad);
    if (!this.isLoose) writeStored(KEY, pad);
    this.#show(pad);
  }

  /** As `change`, for a step that can be undone. */
  advance(change: (pad: Pad) => Pad): void {
    this.change((before) => {
      const after = change(before);
      if (after === before) return before;
      // A turn's keeps go with its box, so that each Undo takes back one entry.
      const step = stepBetween(before, after);
      const earlier = this.#steps.filter(
        ({ changes }) => changes.length > 0 || step.changes.length === 0,
      );
      this.#steps = [...earlier, step].slice(-UNDOS_KEPT);
      return after;
    });
    if (!this.isLoose) askToPersist();
  }

  undo(): void {
    this.change((pad) => {
      const step = this.lastStep;
      if (!step) return pad;
      this.#steps = this.#steps.slice(0, this.#undoable);
      return undone(pad, step) ?? pad;
    });
  }

  returnToOwn(): void {
    [this.isLoose, this.fault, this.#steps] = [false, null, []];
    this.#show(readStored(KEY, isPad) ?? newPad());
  }

  #show(pad: Pad): void {
    this.pad = pad;
    this.#address.write(makeQuery(turnOn(pad)));
  }
}
