import { crc32 } from "node:zlib";

// No word has this shape, so an id can be picked out of a title. No two characters look alike.
const [LETTERS, DIGITS] = ["abcdefghjkmnpqrstuvwxyz", "23456789"];
const SHAPE = [LETTERS, DIGITS, LETTERS, LETTERS, DIGITS, LETTERS];

/** Returns an id such as `k3xq7m` that is not in `taken`, and adds it. The same inputs give the same id. */
export function takeFindingId(seed: string, taken: Set<string>): string {
  for (let attempt = 0; ; attempt++) {
    let [rest, id] = [crc32(`${attempt} ${seed}`), ""];
    for (const characters of SHAPE) {
      id += characters.charAt(rest % characters.length);
      rest = Math.floor(rest / characters.length);
    }
    if (taken.has(id)) continue;
    taken.add(id);
    return id;
  }
}
