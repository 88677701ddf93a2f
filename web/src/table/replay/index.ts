// What only a replay needs, as one script.
export { default as Controls } from "./Controls.svelte";
export { Replayer } from "./replayer.svelte.ts";
