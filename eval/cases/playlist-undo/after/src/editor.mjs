import { addTrack, removeTrack } from "./playlist.mjs";

const UNDO_STEPS = 50;

/** Edits a copy of `initial`. Read the result with snapshot(). */
export function createEditor(initial) {
  let playlist = structuredClone(initial);
  const history = [];

  function commit(next) {
    history.push(playlist);
    if (history.length > UNDO_STEPS) history.shift();
    playlist = next;
  }

  return {
    add(path) {
      commit(addTrack(playlist, path));
    },

    remove(index) {
      commit(removeTrack(playlist, index));
    },

    /** Takes back the last edit. Returns false if there is none. */
    undo() {
      if (history.length === 0) return false;
      playlist = history.pop();
      return true;
    },

    snapshot() {
      return structuredClone(playlist);
    },
  };
}
