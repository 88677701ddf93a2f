import type { Doorbell, Party } from "#api";
import { openDoorbell } from "#api/doorbell.ts";
import { ApiError } from "#api/transport.ts";
import { api } from "#web/platform/api.ts";
import { asAnyone } from "#web/session/session.svelte.ts";
import { latestParty } from "./latest.ts";
import { pollPause, type Interest } from "./pace.ts";

/** Also the shortest time between two fetches, so that a crowd at the door is one fetch a second. */
const TICK_MS = 1000;
/** Long enough to go from one page to the next on the same socket. */
const LINGER_MS = 5000;

let current: LiveParty | undefined;

/** A party as this device last saw it. It outlasts each page, from the lobby to a game and back. */
export class LiveParty {
  readonly id: string;
  party = $state.raw<Party>();
  error = $state.raw<Error | null>(null);
  /** The match to which this device was last sent. It may leave it, and is not sent again. */
  followed: string | undefined;

  #interest: Interest = "playing";
  #holders = 0;
  #releasedAt = 0;
  #lookedAt = -Infinity;
  #isLooking = false;
  #isStale = false;
  #isConnected = false;
  #doorbell: Doorbell | undefined;
  #timer: ReturnType<typeof setInterval> | undefined;

  private constructor(id: string) {
    this.id = id;
  }

  static of(id: string): LiveParty {
    if (current?.id !== id) current = new LiveParty(id);
    return current;
  }

  /** Keeps it fresh until the function that this returns is called. */
  hold(interest: Interest): () => void {
    latestParty.id = this.id;
    this.#holders++;
    this.#interest = interest;
    if (!this.#timer) this.#start();
    else if (interest !== "playing") void this.look();
    return () => {
      this.#holders--;
      this.#releasedAt = performance.now();
    };
  }

  /** Takes an answer that came another way, unless a newer one has overtaken it. */
  readonly accept = (party: Party): void => {
    if (party.version >= (this.party?.version ?? 0)) this.party = party;
    this.error = null;
    this.#lookedAt = performance.now();
  };

  readonly look = async (): Promise<void> => {
    this.#isStale = this.#isLooking;
    if (this.#isLooking) return;
    this.#isLooking = true;
    try {
      this.accept(await asAnyone(() => api.party(this.id)));
    } catch (error) {
      this.error = error instanceof Error ? error : new Error(String(error));
      this.#lookedAt = performance.now();
    }
    this.#isLooking = false;
  };

  get isGone(): boolean {
    return this.error instanceof ApiError && this.error.status === 404;
  }

  /** The network or the player is back. */
  readonly #wake = (): void => {
    if (document.hidden) return;
    this.#doorbell?.reconnect();
    void this.look();
  };

  #start(): void {
    this.#timer = setInterval(() => this.#tick(), TICK_MS);
    this.#doorbell = openDoorbell({
      baseUrl: location.origin,
      matchId: this.id,
      onConnected: (isConnected) => (this.#isConnected = isConnected),
      onRing: (version) => {
        if (version <= (this.party?.version ?? 0)) return;
        if (performance.now() - this.#lookedAt < TICK_MS) this.#isStale = true;
        else void this.look();
      },
    });
    addEventListener("online", this.#wake);
    document.addEventListener("visibilitychange", this.#wake);
    void this.look();
  }

  #stop(): void {
    clearInterval(this.#timer);
    this.#timer = undefined;
    this.#doorbell?.close();
    removeEventListener("online", this.#wake);
    document.removeEventListener("visibilitychange", this.#wake);
    // What it holds would be old by the time another page asked.
    this.party = undefined;
  }

  #tick(): void {
    const now = performance.now();
    if (this.#holders === 0 && now - this.#releasedAt > LINGER_MS) return this.#stop();
    if (this.#isLooking || this.isGone) return;
    const isRung = this.#isConnected && !this.error;
    const isDue = now - this.#lookedAt >= pollPause(this.party, this.#interest, isRung);
    if (this.#isStale || (isDue && !document.hidden)) void this.look();
  }
}
