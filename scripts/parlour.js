// `npm start` and `npm run parlour`: builds what is stale, and then becomes the command.
import { build } from "./build/targets.js";

await build(process.argv[2] === "serve" ? ["lib", "site"] : ["lib"]);

// npm runs scripts in the package's folder, but a file is named from where the user stands.
const { npm_lifecycle_event: script, INIT_CWD: usersFolder } = process.env;
if (script === "parlour" && usersFolder) process.chdir(usersFolder);

// npm passes a SIGTERM to its shell, and some shells then die without passing it on.
const shell = process.ppid;
setInterval(() => process.ppid !== shell && process.kill(process.pid), 250).unref();

await import("../dist/lib/parlour.js");
