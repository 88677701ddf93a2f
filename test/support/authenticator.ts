// A browser and its authenticator in software, holding one passkey. It can be told to answer wrongly.
import { createHash, generateKeyPairSync, randomBytes, sign } from "node:crypto";
import { isoCBOR } from "@simplewebauthn/server/helpers";

const [PRESENT, VERIFIED, HAS_CREDENTIAL] = [0x01, 0x04, 0x40];

const sha256 = (data) => createHash("sha256").update(data).digest();
const text = (data) => Buffer.from(data).toString("base64url");
const bytes = (base64url) => new Uint8Array(Buffer.from(base64url, "base64url"));

export class Authenticator {
  readonly id: string;
  readonly #origin: string;
  readonly #step: number;
  readonly #keys;
  #counter = 0;
  #userHandle = "";

  /** A synced passkey's counter is always 0. */
  constructor(origin: string, { isSynced = false, isRsa = false, idBytes = 16 } = {}) {
    this.id = text(randomBytes(idBytes));
    this.#origin = origin;
    this.#step = isSynced ? 0 : 1;
    this.#keys = isRsa
      ? generateKeyPairSync("rsa", { modulusLength: 2048 })
      : generateKeyPairSync("ec", { namedCurve: "P-256" });
  }

  create(options, changes = {}) {
    const { rpId = options.rp.id, fmt = "none", attStmt = new Map() } = changes;
    this.#userHandle = options.user.id;
    const id = bytes(this.id);
    const authData = Buffer.concat([
      authenticatorData(rpId, PRESENT | VERIFIED | HAS_CREDENTIAL, this.#counter),
      Buffer.alloc(16),
      Buffer.from([id.length >> 8, id.length & 0xff]),
      id,
      this.#publicKey(),
    ]);
    const attestation = { fmt, attStmt, authData: new Uint8Array(authData) };
    return this.#credential({
      clientDataJSON: text(this.#clientData("webauthn.create", options, changes)),
      attestationObject: text(isoCBOR.encode(new Map(Object.entries(attestation)))),
    });
  }

  get(options, changes = {}) {
    const { rpId = options.rpId, flags = PRESENT | VERIFIED } = changes;
    const { counter = (this.#counter += this.#step), userHandle = this.#userHandle } = changes;
    const clientData = this.#clientData("webauthn.get", options, changes);
    const data = authenticatorData(rpId, flags, counter);
    const signed = Buffer.concat([data, sha256(clientData)]);
    return this.#credential({
      clientDataJSON: text(clientData),
      authenticatorData: text(data),
      signature: text(sign("sha256", signed, this.#keys.privateKey)),
      userHandle,
    });
  }

  #credential(response) {
    return { id: this.id, rawId: this.id, type: "public-key" as const, response };
  }

  #clientData(type, { challenge }, { origin = this.#origin }) {
    return JSON.stringify({ type, challenge, origin });
  }

  /** In COSE. */
  #publicKey() {
    const { x, y, n, e } = this.#keys.publicKey.export({ format: "jwk" });
    const fields = n
      ? { 1: 3, 3: -257, "-1": bytes(n), "-2": bytes(e) }
      : { 1: 2, 3: -7, "-1": 1, "-2": bytes(x), "-3": bytes(y) };
    return isoCBOR.encode(new Map(Object.entries(fields).map(([key, value]) => [+key, value])));
  }
}

function authenticatorData(rpId, flags, counter) {
  const data = Buffer.concat([sha256(rpId), Buffer.from([flags]), Buffer.alloc(4)]);
  data.writeUInt32BE(counter, 33);
  return data;
}
