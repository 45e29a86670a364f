import { addTrack, createPlaylist } from "./playlist.mjs";

const isTrack = (line) => line !== "" && !line.startsWith("#");

/** Reads an album's M3U file, which lists a few dozen tracks at most. */
export function importM3u(name, text) {
  const lines = text.split("\n").map((line) => line.trim());
  let playlist = createPlaylist(name);
  for (const path of lines.filter(isTrack)) playlist = addTrack(playlist, path);
  return playlist;
}
