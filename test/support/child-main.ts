import { startLocal } from "#infra/local/index.ts";
import { startFloor } from "./floor.ts";

const [data, port] = process.argv.slice(2);
const { url, database } = await startLocal({ data, port: Number(port), rateLimits: false });

process.on("disconnect", () => process.exit());
process.on("message", () => {
  gc!();
  process.send!(process.memoryUsage());
});
process.send!({
  url,
  database: { url: database.url, key: database.key },
  floorUrl: await startFloor(database.client),
});
