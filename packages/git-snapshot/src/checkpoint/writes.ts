// A file's own times tell only of its last write, and a deleted file has none. To know that two
// people wrote one file, each write has to be seen as it happens.
import { readDiskClock } from "../disk/clock.ts";
import { parentsOf } from "../paths.ts";
import type { Span } from "./authors.ts";
import { statOf } from "./stat.ts";
import type { Checkpoint, RunChange } from "./types.ts";
import { watchTree } from "./watch-tree.ts";

/** The clock that stamps files moves in steps of up to this. */
const CLOCK_STEP_MS = 16;
const MAX_NOTICE_DELAY_MS = 1000;

export interface WriteWatch {
  /** For each write of the file, the span in which it fell. Its end is the likeliest moment. */
  listWrites(change: Pick<RunChange, "path" | "status">): Span[];
  close(): void;
}

/** Watches all but the ignored folders. Where it cannot, the spans of the writes are only wider. */
export function watchWrites({ root, ignored }: Pick<Checkpoint, "root" | "ignored">): WriteWatch {
  const [startedAt, stamp] = [Date.now() - CLOCK_STEP_MS, readDiskClock(root)];
  // A network share has a clock of its own, and some disks count whole seconds.
  const hasExactStamps = stamp >= startedAt && stamp <= Date.now() && stamp % 1000 !== 0;
  const timeOfLastWrite = (path: string): Span => {
    const time = hasExactStamps && readNearestStamp(root, path);
    return { from: time || Date.now() - MAX_NOTICE_DELAY_MS, to: time || Date.now() };
  };

  const writes = new Map<string, Span[]>();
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
    listWrites({ path, status }) {
      const stat = statOf(root, path);
      const folders = status === "added" ? [] : parentsOf(path).map((each) => `${each}/`);
      const seen = [path, ...folders].flatMap((each) => writes.get(each) ?? []);
      // A commit in a nested repository changes it, and leaves its folder's times as they were.
      const latest = stat?.isFolder ? Date.now() : timeOfLastWrite(path).to;
      if (seen.length === 0) return [{ from: startedAt, to: latest }];
      // A file that one made and another moved has no earlier write under its new name.
      const born = (hasExactStamps && stat?.createdAt) || 0;
      return born > startedAt && born <= latest ? [{ from: born, to: born }, ...seen] : seen;
    },
  };
}

/** Removing a file stamps the folder that it was in. */
function readNearestStamp(root: string, path: string): number | undefined {
  const stamp = statOf(root, path)?.changedAt;
  return stamp ?? (path ? readNearestStamp(root, parentsOf(path).at(-1) ?? "") : undefined);
}
