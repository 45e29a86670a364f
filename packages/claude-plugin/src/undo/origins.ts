// Finds the changed files that came from where no snapshot looks, and may exist nowhere else.
import { type Change, listInodes, readSnapshotFile, readWorkingFile } from "@codex-cc/git-snapshot";
import type { OpenRun } from "../store/runs.ts";
import { bytesOf } from "./contents.ts";
import { findLookalikes } from "./ignored.ts";
import { statOf } from "./stat.ts";

const MAX_SOURCES = 100;
const MAX_BYTES = 1024 * 1024;

export type Origin =
  /** It is that ignored file, moved. */
  | { kind: "ignored"; path: string }
  /** It is new, and like that ignored file, which is gone. */
  | { kind: "lookalike"; path: string }
  /** It is older than the run, and none of the files that the run changed accounts for it. */
  | { kind: "elsewhere" };

export async function findOrigins(run: OpenRun, changes: Change[]): Promise<Map<string, Origin>> {
  if (changes.length === 0) return new Map();
  const { workspace, point, started_at } = run;
  const ignored = new Map(point.marks?.map(({ inode, path }) => [inode, path]));
  const lookalikeOf = findLookalikes(workspace, point);
  const known = new Set(changes.map(({ beforeId }) => beforeId));
  const origins = new Map<string, Origin>();
  const old = new Map<string, number>();
  for (const { path, status, after, afterId } of changes) {
    const stat = status === "deleted" || after === "submodule" ? null : statOf(workspace, path);
    // A file with a second name lives on under that.
    if (!stat || stat.links > 1) continue;
    if (stat.born >= started_at) {
      const lost = known.has(afterId) ? undefined : lookalikeOf(path);
      if (lost) origins.set(path, { kind: "lookalike", path: lost });
      continue;
    }
    const source = ignored.get(stat.inode);
    if (source) origins.set(path, { kind: "ignored", path: source });
    else if (!known.has(afterId) && (status === "added" || stat.written < started_at))
      old.set(path, stat.inode);
  }

  const departed = ["deleted", "modified"].flatMap((status) =>
    changes.flatMap((change) => (change.status === status ? change.path : [])),
  );
  const unknown = await withOtherInode(run, departed, old);
  for (const path of await withOtherLines(run, departed, unknown))
    origins.set(path, { kind: "elsewhere" });
  return origins;
}

/** Those of the `old` files that are not a `departed` one, renamed or written in place. */
async function withOtherInode(
  { workspace, point }: OpenRun,
  departed: string[],
  old: Map<string, number>,
): Promise<string[]> {
  if (old.size === 0) return [];
  const inodes = await listInodes(workspace);
  for (const { path, inode } of point.uncommitted) inodes.set(path, inode ?? 0);
  const visible = new Set(departed.map((path) => inodes.get(path)));
  return [...old].flatMap(([path, inode]) => (inode && visible.has(inode) ? [] : path));
}

/** Where Git knows no inode, a renamed file still shows by its lines. */
async function withOtherLines(
  { workspace, snapshot }: OpenRun,
  departed: string[],
  paths: string[],
): Promise<string[]> {
  if (paths.length === 0) return [];
  const sources: Set<string>[] = [];
  for (const path of departed.slice(0, MAX_SOURCES)) {
    const file = await readSnapshotFile(workspace, snapshot, path, { maxBytes: MAX_BYTES });
    if ("bytes" in file) sources.push(linesOf(file.bytes));
  }
  const others = [];
  for (const path of paths) {
    const lines = linesOf(bytesOf(await readWorkingFile(workspace, path, { maxBytes: MAX_BYTES })));
    if (!sources.some((source) => resembles(lines, source))) others.push(path);
  }
  return others;
}

/** More than half of the source's lines are still there. */
function resembles(lines: Set<string>, source: Set<string>): boolean {
  return [...source].filter((line) => lines.has(line)).length > source.size / 2;
}

function linesOf(bytes: Uint8Array | undefined): Set<string> {
  return new Set(new TextDecoder().decode(bytes).match(/[^\r\n]+/g));
}
