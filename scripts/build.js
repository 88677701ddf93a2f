// `npm run build`: everything that the package ships, or only the targets that are named.
import { build } from "./build/targets.js";

const named = process.argv.slice(2);
await build(named.length > 0 ? named : undefined);
