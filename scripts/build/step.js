// It runs before anything is installed, so it imports nothing but Node.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/**
 * Runs a command in the project's folder, and tells whether it succeeded. It speaks only if it
 * fails, and on standard error, since the `parlour` command's own output may follow.
 * @param {string} command @returns {Promise<boolean>}
 */
export async function succeeds(command) {
  const child = spawn(command, { cwd: ROOT, shell: true, stdio: ["ignore", "pipe", 2] });
  const [output, [status]] = await Promise.all([text(child.stdout), once(child, "close")]);
  if (status !== 0) console.error(`${output}\nThis step of the build failed: ${command}`);
  return status === 0;
}

/** Ends this process if the command fails. @param {string} command @returns {Promise<void>} */
export async function step(command) {
  if (!(await succeeds(command))) process.exit(1);
}
