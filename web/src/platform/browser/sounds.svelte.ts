import { isBoolean, readStored, writeStored } from "../storage/storage.ts";

/** Pitch in hertz, then start and length in milliseconds. */
type Note = readonly [pitch: number, start: number, length: number];

interface Effect {
  /** Clear notes. */
  readonly tones?: readonly Note[];
  /** Bursts of noise around a pitch, as when one hard thing hits another. */
  readonly knocks?: readonly Note[];
  /** Milliseconds of vibration, and of rest between. */
  readonly buzz?: readonly number[];
}

// prettier-ignore
const SOUNDS = {
  tap:  { knocks: [[2400, 0, 30]] },
  flip: { knocks: [[3200, 0, 35]] },
  drop: { knocks: [[1300, 0, 70], [1700, 105, 45], [1900, 170, 25]], tones: [[170, 0, 70]], buzz: [15] },
  roll: {
    knocks: [[2600, 0, 30], [3400, 35, 25], [2100, 85, 35], [3000, 125, 25], [2400, 190, 35],
             [3600, 225, 20], [1900, 300, 45], [2800, 370, 30]],
    buzz: [8, 75, 8, 100, 8],
  },
  good: { tones: [[587, 0, 120], [880, 90, 220]] },
  bad:  { tones: [[196, 0, 120], [165, 100, 200]] },
  turn: { tones: [[659, 0, 260]], buzz: [30] },
  win:  { tones: [[523, 0, 200], [659, 110, 200], [784, 220, 200], [1047, 330, 600]] },
} satisfies Record<string, Effect>;

export type Sound = keyof typeof SOUNDS;

const TONE_VOLUME = 0.12;
/** The filter lets only a little of the noise through. */
const KNOCK_VOLUME = 0.9;

export const sounds = $state({ isOn: readStored("sound", isBoolean) ?? false });

let context: AudioContext | undefined;

export function toggleSounds(): void {
  sounds.isOn = !sounds.isOn;
  writeStored("sound", sounds.isOn);
  playSound("good");
}

export function playSound(sound: Sound): void {
  // Before the first tap a browser holds sounds back, and would then play them all at once.
  if (!sounds.isOn || !navigator.userActivation.hasBeenActive) return;
  const { tones = [], knocks = [], buzz }: Effect = SOUNDS[sound];
  context ??= new AudioContext();
  void context.resume();
  for (const note of tones) {
    const tone = new OscillatorNode(context, { type: "triangle", frequency: note[0] });
    strike(tone, tone, note, TONE_VOLUME);
  }
  for (const note of knocks) {
    const noise = new AudioBufferSourceNode(context, { buffer: noiseOf(context, note[2]) });
    const filter = new BiquadFilterNode(context, { type: "bandpass", frequency: note[0], Q: 5 });
    strike(noise, noise.connect(filter), note, KNOCK_VOLUME);
  }
  if (buzz && "vibrate" in navigator) navigator.vibrate([...buzz]);
}

/** Starts a source loud, and lets what comes of it die away. */
function strike(
  source: AudioScheduledSourceNode,
  output: AudioNode,
  [, start, length]: Note,
  loudness: number,
): void {
  const from = source.context.currentTime + start / 1000;
  const until = from + length / 1000;
  const volume = new GainNode(source.context);
  volume.gain.setValueAtTime(loudness, from).exponentialRampToValueAtTime(0.001, until);
  output.connect(volume).connect(source.context.destination);
  source.start(from);
  source.stop(until);
}

function noiseOf({ sampleRate }: AudioContext, ms: number): AudioBuffer {
  const length = Math.ceil((sampleRate * ms) / 1000);
  const buffer = new AudioBuffer({ length, sampleRate });
  const samples = Float32Array.from({ length }, () => 2 * Math.random() - 1);
  buffer.copyToChannel(samples, 0);
  return buffer;
}
