import { isBoolean, readStored, writeStored } from "#web/platform/storage/storage.ts";

const KEY = "reactions-muted";

let isMuted = $state(readStored(KEY, isBoolean) ?? false);

export const reactions = {
  get areMuted(): boolean {
    return isMuted;
  },
  set areMuted(wanted: boolean) {
    isMuted = wanted;
    writeStored(KEY, wanted);
  },
};
