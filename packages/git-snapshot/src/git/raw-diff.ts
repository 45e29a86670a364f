import type { Entry } from "./objects.ts";
import { type Git, splitRecords } from "./run.ts";

/** Make `diff-tree` or `diff-index` print what `parseRawDiff` reads. */
export const RAW_DIFF_FLAGS: string[] = ["-z", "--raw", "--no-renames", "--ignore-submodules=none"];

export function parseRawDiff(
  output: Buffer,
  store: Git,
): { path: string; before: Entry | null; after: Entry | null }[] {
  const fields = splitRecords(output);
  const side = (mode = "", id = "") => (mode === "000000" ? null : { mode, id, store });
  return Array.from({ length: fields.length / 2 }, (_, at) => {
    const [header = "", path = ""] = fields.slice(2 * at, 2 * at + 2);
    const [oldMode, newMode, oldId, newId] = header.slice(1).split(" ");
    return { path, before: side(oldMode, oldId), after: side(newMode, newId) };
  });
}
