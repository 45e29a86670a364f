// Of two runs that write to a workspace at once, the later one sees the other's marker, however
// short it is. It notes the overlap for both.
import { join } from "node:path";
import { namesIn } from "../../state/read.ts";
import { discard, tryWrite, writePrivate } from "../../state/write.ts";
import { runFolder, type RunKey } from "./folder.ts";

export function saveOverlap(home: string, one: RunKey, other: RunKey): void {
  tryWrite(() => writePrivate(join(folderOf(home, one), other.id), ""));
  tryWrite(() => writePrivate(join(folderOf(home, other), one.id), ""));
}

/** Tells `other` that `run` turned out not to start. */
export function withdrawOverlap(home: string, run: RunKey, other: RunKey): void {
  discard(join(folderOf(home, other), run.id));
}

/** The ids of the runs that were writing to the workspace during this one. */
export function readOverlaps(home: string, run: RunKey): string[] {
  return namesIn(folderOf(home, run))
    .filter((name) => !name.endsWith(".tmp"))
    .sort();
}

function folderOf(home: string, run: RunKey): string {
  return join(runFolder(home, run), "overlaps");
}
