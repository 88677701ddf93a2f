// A slow line between a browser and a server. Unlike Chromium's own throttle, it also slows sockets
// and the service worker, which share a real line with the page.
import { once } from "node:events";
import { connect, createServer, type AddressInfo, type Socket } from "node:net";
import { setTimeout as wait } from "node:timers/promises";

/** Lighthouse's figures for a phone. */
export const ROUND_TRIP_MS = 150;
const BYTES_PER_MS = 1_600_000 / 8 / 1000;
const PACKET_BYTES = 1460;

/** Sends a packet for each connection in turn. */
function oneWay() {
  let freeAt = 0;
  return async (from: Socket, to: Socket) => {
    let arrived = Promise.resolve();
    for await (const chunk of from) {
      for (let start = 0; start < chunk.length; start += PACKET_BYTES) {
        const packet = chunk.subarray(start, start + PACKET_BYTES);
        // Timers are coarse, so a packet that follows another may make up a few milliseconds.
        freeAt = Math.max(freeAt, performance.now() - 3) + packet.length / BYTES_PER_MS;
        const delayed = wait(freeAt + ROUND_TRIP_MS / 2 - performance.now());
        arrived = Promise.all([arrived, delayed]).then(() => void to.write(packet));
        await wait(freeAt - performance.now());
      }
    }
    await arrived;
    to.end();
  };
}

/** Gives an address that leads slowly to `url`, for as long as `use` runs. */
export async function overSlowLine<T>(url: string, use: (slowUrl: string) => Promise<T>) {
  const [up, down] = [oneWay(), oneWay()];
  const sockets = new Set<Socket>();
  const line = createServer({ noDelay: true }, (browser) => {
    const server = connect({ host: "127.0.0.1", port: Number(new URL(url).port), noDelay: true });
    const hangUp = () => [browser, server].forEach((end) => end.destroy());
    for (const end of [browser, server]) sockets.add(end.on("error", hangUp));
    Promise.all([up(browser, server), down(server, browser)]).catch(hangUp);
  }).listen(0, "127.0.0.1");
  await once(line, "listening");
  try {
    return await use(`http://127.0.0.1:${(line.address() as AddressInfo).port}`);
  } finally {
    line.close();
    for (const socket of sockets) socket.destroy();
  }
}
