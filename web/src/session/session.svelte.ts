import type { Credentials, Player } from "#api";
import { ApiError } from "#api/transport.ts";
import * as t from "#text/session-recovery";
import { api, caller } from "#web/platform/api.ts";
import { Interrupted } from "#web/platform/loading/faults.ts";
import {
  readCredentials,
  readSignedOut,
  removeOwnData,
  writeCredentials,
  writeSignedOut,
  type SignedOut,
} from "#web/platform/storage/credentials.ts";
import { noteNameChosen } from "./asked-name.ts";

/** Who is playing in this browser. Nobody is, until something needs a player. */
class Session {
  #credentials = $state.raw(readCredentials());
  #signedOut = $state.raw(readSignedOut());
  #making: Promise<Player> | undefined;
  #restoring: Promise<void> | undefined;
  /** The cookie is written in order, so that the last word stands. */
  #cookieWritten: Promise<unknown> = Promise.resolve();

  /** Whether the cookie has brought a player back since the page opened as a visitor's. */
  wasRestored = $state(false);

  /** False when the browser refuses storage, so that the player ends with the page. */
  isKept = $state(true);

  /** Whether a signed-out visitor is being asked who they are. */
  isAsking = $state(false);

  readonly player = $derived(this.#credentials?.player ?? null);
  readonly token = $derived(this.#credentials?.token ?? null);
  readonly signedOut = $derived(this.#credentials ? null : this.#signedOut);

  /** Another tab may make, rename or delete the player. */
  reread(): void {
    const stored = readCredentials();
    if (JSON.stringify(stored) !== JSON.stringify(this.#credentials)) this.#credentials = stored;
    this.#signedOut = readSignedOut();
  }

  /** As the site opens: renews the cookie, or asks it for a player whom storage has lost. */
  open(): Promise<void> {
    if (this.token) this.#keep();
    return this.settled();
  }

  /** `make` is called only if there is no player, and none is being made. */
  async ensure(make = (): Promise<Credentials> => api.createPlayer()): Promise<Player> {
    // A new player's cookie would take the place of the only key to an old one.
    await this.settled();
    if (this.player) return this.player;
    if (this.signedOut) {
      this.isAsking = true;
      throw new Interrupted(t.signedOut());
    }
    this.#making ??= make()
      .then((credentials) => this.become(credentials))
      .finally(() => (this.#making = undefined));
    return this.#making;
  }

  async rename(name: string): Promise<Player> {
    await this.settled();
    const player = await (this.player
      ? asPlayer(() => api.rename(name))
      : this.ensure(() => api.createPlayer(name)));
    noteNameChosen();
    return this.token ? this.#adopt({ player, token: this.token }) : player;
  }

  /** For a name that may be left empty, to keep the present one or have one made up. */
  async setNameIfGiven(name: string): Promise<void> {
    if (name.trim() !== "" && name !== this.player?.name) await this.rename(name);
  }

  /** This browser is that player from now on. */
  become(credentials: Credentials): Player {
    if (this.player && this.player.id !== credentials.player.id) removeOwnData();
    this.#adopt(credentials);
    this.#keep();
    return credentials.player;
  }

  /** Takes up a name that was changed elsewhere: on another device, or by the operator. */
  update(player: Player): void {
    const isRenamed = player.id === this.player?.id && player.name !== this.player.name;
    if (isRenamed && this.token) this.#adopt({ player, token: this.token });
  }

  /** The server has refused this token. The player is not replaced until they say so. */
  signOut(token: string | null, { code }: ApiError): void {
    if (token !== this.token || code === "no-token") return;
    const wasDeleted = code === "player-deleted";
    if (wasDeleted) removeOwnData();
    this.#leave({ name: this.player?.name ?? null, wasDeleted });
  }

  forget(): void {
    this.#leave(null);
    removeOwnData();
    this.#restoring = Promise.resolve();
    this.#writeCookie(() => api.forgetSession());
  }

  /** Waits until it is known whether the cookie holds a player. */
  settled(): Promise<void> {
    if (this.player || this.signedOut) return Promise.resolve();
    this.#restoring ??= api.restoreSession().then(
      (credentials) => {
        if (!credentials || this.player) return;
        this.become(credentials);
        this.wasRestored = true;
      },
      (error: unknown) => {
        this.#restoring = undefined;
        if (!isTokenRefused(error)) throw error;
        this.signOut(null, error);
      },
    );
    return this.#restoring;
  }

  #keep(): void {
    this.#writeCookie(async () => {
      const { token, player: asked } = this;
      if (!token) return;
      await api.keepSession().then(
        (player) => this.player === asked && this.update(player),
        (error: unknown) => isTokenRefused(error) && this.signOut(token, error),
      );
    });
  }

  /** A failure is left alone: the next visit writes it again. */
  #writeCookie(write: () => Promise<unknown>): void {
    this.#cookieWritten = this.#cookieWritten.then(write).catch(() => null);
  }

  #leave(signedOut: SignedOut | null): void {
    [this.#credentials, this.#signedOut, this.isAsking] = [null, signedOut, false];
    writeSignedOut(signedOut);
    writeCredentials(null);
  }

  #adopt(credentials: Credentials): Player {
    [this.#credentials, this.#signedOut, this.isAsking] = [credentials, null, false];
    this.isKept = writeCredentials(credentials);
    writeSignedOut(null);
    return credentials.player;
  }
}

export const session = new Session();

// Being reactive, this has a resource load again when the player changes.
caller.token = () => session.token;

function isTokenRefused(error: unknown): error is ApiError {
  return error instanceof ApiError && error.status === 401;
}

/** Makes a call, and once more without the token if the server no longer knows it. */
export async function asAnyone<T>(call: () => Promise<T>): Promise<T> {
  const { token } = session;
  try {
    return await call();
  } catch (error) {
    if (!isTokenRefused(error)) throw error;
    session.signOut(token, error);
    return call();
  }
}

/** Makes a call that needs a player, first making one if there is none. */
export function asPlayer<T>(call: () => Promise<T>): Promise<T> {
  return asAnyone(() => session.ensure().then(call));
}
