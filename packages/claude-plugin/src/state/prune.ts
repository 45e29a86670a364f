import { lstatSync, type Stats } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { FINDING_ID } from "./id.ts";
import { type Area, areaFolder } from "./layout.ts";
import { namesIn } from "./read.ts";
import { discard, tryWrite, writePrivate } from "./write.ts";

const HOUR = 3_600_000;
const DAY = 24 * HOUR;
const MAX_REPORTS = 2000;

// `depth` is 1 where an area has a folder for each workspace, and `keep` is the greatest age. Only
// what matches `names` is removed, in case CODEX_CC_HOME is a folder that holds other files too.
const RULES: { area: Area; depth: 0 | 1; names: RegExp; keep: number }[] = [
  { area: "requests", depth: 0, names: /^[\da-f]{16}\.json/, keep: DAY },
  { area: "sessions", depth: 0, names: /^[\da-f]{16}$/, keep: 30 * DAY },
  { area: "threads", depth: 0, names: /^([\da-f-]{36}|latest-[\da-f]{16})\.json/, keep: 30 * DAY },
  { area: "answers", depth: 0, names: /^\d{8}-\d{6}-/, keep: 30 * DAY },
  { area: "runs", depth: 1, names: /^\d{8}-\d{6}-/, keep: 30 * DAY },
  { area: "writers", depth: 1, names: /^\d{8}-\d{6}-/, keep: 30 * DAY },
  { area: "reports", depth: 1, names: /^\d{8}-\d{6}-/, keep: 365 * DAY },
  { area: "findings", depth: 1, names: FINDING_ID, keep: 365 * DAY },
  { area: "receipts", depth: 1, names: /^[\da-f]{16}$/, keep: 90 * DAY },
  { area: "approvals", depth: 0, names: /^[\da-f]{16}\.json/, keep: 30 * DAY },
  {
    area: "checkouts",
    depth: 1,
    names: /^(claim|owed|session|status)[\w-]*\.json/,
    keep: 30 * DAY,
  },
  { area: "cache", depth: 0, names: /^[\da-f]{32}/, keep: 30 * DAY },
  { area: "gates", depth: 0, names: /^[\da-f]{16}\.json/, keep: Infinity },
  { area: "folders", depth: 0, names: /^[\da-f]{16}\.json/, keep: Infinity },
];

/** Removes old state, and what killed processes left behind. It looks at most once a day. */
export function pruneDaily(home: string, now: number = Date.now()): void {
  const marker = join(home, "last-pruned");
  if (Math.abs(ageOf(marker, now)) < DAY) return;
  if (tryWrite(() => writePrivate(marker, "")).problem) return;

  for (const rule of RULES) {
    const top = areaFolder(home, rule.area);
    const folders = rule.depth === 0 ? [top] : pathsIn(top, /^[\da-f]{16}$/);
    for (const folder of folders) {
      const paths = pathsIn(folder, rule.names).sort().reverse();
      for (const [rank, path] of paths.entries()) {
        const isOld = ageOf(path, now) > rule.keep && !holdsDismissal(path);
        if (isOld || (rule.area === "reports" && rank >= MAX_REPORTS)) discard(path);
        else sweepTemporary(path, now);
      }
    }
  }
  for (const path of [...pathsIn(tmpdir(), /^codex-cc-tmp-/), ...pathsIn(home, /^last-pruned\./)]) {
    if (ageOf(path, now) > HOUR) discard(path);
  }
}

/** The user is never asked for a dismissal twice, however long ago it was. */
function holdsDismissal(folder: string): boolean {
  return pathsIn(folder, /^\d+-dismissed-/).length > 0;
}

function sweepTemporary(path: string, now: number): void {
  if (path.endsWith(".tmp") && ageOf(path, now) > HOUR) discard(path);
  else if (statOf(path)?.isDirectory())
    for (const child of pathsIn(path, /^/)) sweepTemporary(child, now);
}

function pathsIn(folder: string, names: RegExp): string[] {
  return namesIn(folder)
    .filter((name) => names.test(name))
    .map((name) => join(folder, name));
}

function ageOf(path: string, now: number): number {
  return now - (statOf(path)?.mtimeMs ?? 0);
}

function statOf(path: string): Stats | undefined {
  try {
    return lstatSync(path);
  } catch {
    return undefined;
  }
}
