// Loaded into the command. It writes the CPU milliseconds used so far when asked, and at its end.
import { writeSync } from "node:fs";
import process from "node:process";

const REPORTS = 3;

function report() {
  const { user, system } = process.cpuUsage();
  writeSync(REPORTS, `${(user + system) / 1000}\n`);
}

process.on("SIGUSR2", report).on("exit", report);
