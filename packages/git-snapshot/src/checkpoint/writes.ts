// A file's own times tell only of its last write, and a deleted file has none. To know that two
// people wrote one file, each write has to be seen as it happens.
import { readDiskClock } from "../disk/clock.ts";
import { parentsOf } from "../paths.ts";
import type { Write } from "./authors.ts";
import { statOf } from "./stat.ts";
import type { Checkpoint, RunChange } from "./types.ts";
import { watchTree } from "./watch-tree.ts";

/** The clock that stamps files moves in steps of up to this. */
export const CLOCK_STEP_MS = 16;
const MAX_NOTICE_DELAY_MS = 1000;

export interface WriteWatch {
  /** Oldest first. */
  listWrites(change: Pick<RunChange, "path" | "status">): Write[];
  /** The files that were written and are no longer there. */
  listVanished(): string[];
  close(): void;
}

/** Watches all but the ignored folders. Where it cannot, a write may have been at any time up to the last. */
export function watchWrites({ root, ignored }: Pick<Checkpoint, "root" | "ignored">): WriteWatch {
  const [startedAt, stamp] = [Date.now() - CLOCK_STEP_MS, readDiskClock(root)];
  // A network share has a clock of its own, and some disks count whole seconds.
  const hasExactStamps = stamp >= startedAt && stamp <= Date.now() && stamp % 1000 !== 0;
  const timeOfLastWrite = (path: string): Write => {
    const time = hasExactStamps && readNearestStamp(root, path);
    const at = time || Date.now();
    return { from: time || at - MAX_NOTICE_DELAY_MS, to: at, at };
  };

  const writes = new Map<string, Write[]>();
  const skipped = new Set(ignored.filter((path) => path.endsWith("/")));
  const close = watchTree(root, skipped, (changed, paths) => {
    const time = timeOfLastWrite(changed);
    for (const path of paths) {
      const times = writes.get(path) ?? [];
      if (times.at(-1)?.to !== time.to) times.push(time);
      writes.set(path, times);
    }
  });

  return {
    close,
    listVanished: () =>
      [...writes.keys()].filter((path) => !path.endsWith("/") && !statOf(root, path)),
    listWrites({ path, status }) {
      const stat = statOf(root, path);
      const folders = status === "added" ? [] : parentsOf(path).map((each) => `${each}/`);
      const seen = [path, ...folders].flatMap((each) => writes.get(each) ?? []);
      // A commit in a nested repository changes it, and leaves its folder's times as they were.
      const latest = stat?.isFolder ? Date.now() : timeOfLastWrite(path).to;
      if (seen.length === 0) return [{ from: startedAt, to: latest }];
      // A file that one made and another moved has no earlier write under its new name.
      const born = (hasExactStamps && stat?.createdAt) || 0;
      if (born > startedAt && born <= latest) seen.push({ from: born, to: born, at: born });
      return seen.sort((a, b) => a.to - b.to);
    },
  };
}

/** Removing a file stamps the folder that it was in. */
function readNearestStamp(root: string, path: string): number | undefined {
  const stamp = statOf(root, path)?.changedAt;
  return stamp ?? (path ? readNearestStamp(root, parentsOf(path).at(-1) ?? "") : undefined);
}
