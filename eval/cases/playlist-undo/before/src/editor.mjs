import { addTrack, removeTrack } from "./playlist.mjs";

/** Edits a copy of `initial`. Read the result with snapshot(). */
export function createEditor(initial) {
  const playlist = structuredClone(initial);

  return {
    add(path) {
      addTrack(playlist, path);
    },

    remove(index) {
      removeTrack(playlist, index);
    },

    snapshot() {
      return structuredClone(playlist);
    },
  };
}
