import { createPauseGate } from "#api/pause-gate.ts";
import { caller } from "./api.ts";

class Pause {
  /** Whether the site has said that it is paused, and has not answered since. */
  isOn = $state(false);
  readonly gate = createPauseGate((isOn) => (this.isOn = isOn));
  readonly isQuiet = this.gate.isShut;
}

export const pause = new Pause();

caller.gate = pause.gate.pass;
