export function createPlaylist(name) {
  return { name, tracks: [] };
}

export function addTrack(playlist, path) {
  return { ...playlist, tracks: [...playlist.tracks, path] };
}

export function removeTrack(playlist, index) {
  if (!Number.isInteger(index) || index < 0 || index >= playlist.tracks.length) {
    throw new RangeError(`No track at ${index}`);
  }
  return { ...playlist, tracks: playlist.tracks.toSpliced(index, 1) };
}
