export function createPlaylist(name) {
  return { name, tracks: [] };
}

export function addTrack(playlist, path) {
  playlist.tracks.push(path);
}

export function removeTrack(playlist, index) {
  if (!Number.isInteger(index) || index < 0 || index >= playlist.tracks.length) {
    throw new RangeError(`No track at ${index}`);
  }
  playlist.tracks.splice(index, 1);
}
