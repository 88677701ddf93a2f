import type { Credentials, Player } from "#api";
import { ApiError } from "#api/transport.ts";
import { api, caller } from "./api.ts";
import { readCredentials, writeCredentials } from "./credentials.ts";

/** Who is playing in this browser. Nobody is, until something needs a player. */
class Session {
  #credentials = $state.raw(readCredentials());
  #making: Promise<Player> | undefined;

  /** False when the browser refuses storage, so that the player ends with the page. */
  isKept = $state(true);

  readonly player = $derived(this.#credentials?.player ?? null);
  readonly token = $derived(this.#credentials?.token ?? null);

  constructor() {
    // Another tab may make, rename or delete the player.
    addEventListener("storage", () => {
      const stored = readCredentials();
      if (JSON.stringify(stored) !== JSON.stringify(this.#credentials)) this.#credentials = stored;
    });
  }

  async ensure(name?: string): Promise<Player> {
    if (this.player) return this.player;
    this.#making ??= api
      .createPlayer(name)
      .then((credentials) => this.#adopt(credentials))
      .finally(() => (this.#making = undefined));
    return this.#making;
  }

  async rename(name: string): Promise<Player> {
    if (!this.player) return this.ensure(name);
    const player = await asPlayer(() => api.rename(name));
    return this.token ? this.#adopt({ player, token: this.token }) : player;
  }

  /** For a name that may be left empty, to keep the present one or have one made up. */
  async goBy(name: string): Promise<void> {
    if (name.trim() !== "" && name !== this.player?.name) await this.rename(name);
  }

  async recover(code: string): Promise<Player> {
    return this.#adopt(await api.recover(code));
  }

  /** Takes up a name that was changed elsewhere: on another device, or by the operator. */
  update(player: Player): void {
    const isRenamed = player.id === this.player?.id && player.name !== this.player.name;
    if (isRenamed && this.token) this.#adopt({ player, token: this.token });
  }

  forget(): void {
    this.#credentials = null;
    writeCredentials(null);
  }

  #adopt(credentials: Credentials): Player {
    this.#credentials = credentials;
    this.isKept = writeCredentials(credentials);
    return credentials.player;
  }
}

export const session = new Session();

// Being reactive, this has a resource load again when the player changes.
caller.token = () => session.token;

/** Makes a call, and once more without the token if the server no longer knows it. */
export async function asAnyone<T>(call: () => Promise<T>): Promise<T> {
  const { token } = session;
  try {
    return await call();
  } catch (error) {
    if (!(error instanceof ApiError && error.status === 401)) throw error;
    if (session.token === token) session.forget();
    return call();
  }
}

/** Makes a call that needs a player, first making one if there is none. */
export function asPlayer<T>(call: () => Promise<T>): Promise<T> {
  return asAnyone(() => session.ensure().then(call));
}
