// A Git tree normalises line ends, forgets permissions and omits ignored files. This records the rest.
import { diffSnapshots, listIgnored, readWorkingFile } from "@codex-cc/git-snapshot";
import type { Context } from "../context.ts";
import { startingSnapshot } from "../snapshots.ts";
import { type Contents, type OpenRun, type RunKey, saveCopy } from "../store/runs.ts";
import { attempt } from "../store/write.ts";
import { bytesOf, contentsOf } from "./contents.ts";
import { markIgnored } from "./ignored.ts";
import { statOf } from "./stat.ts";

const MAX_COPY_BYTES = 8 * 1024 * 1024;
const STAND_IN: Contents = {
  kind: "unknown",
  reason: "it is large or filtered, so the snapshot holds only a stand-in for it",
};

/** Takes the run's snapshot, copies the files that have uncommitted work, and lists the ignored ones. */
export async function openRun(
  run: Pick<OpenRun, "id" | "workspace" | "started_at">,
  context: Context,
): Promise<OpenRun> {
  const { workspace } = run;
  const { home, signal } = context;
  const listing = listIgnored(workspace, { signal });
  // If the snapshot fails too, its reason is the better one.
  listing.catch(() => {});
  const { headTree, tree } = await startingSnapshot(workspace, context);

  const dirty = tree === headTree ? [] : await diffSnapshots(workspace, headTree, tree, { signal });
  const uncommitted = [];
  for (const { path, after } of dirty) {
    signal.throwIfAborted();
    if (after === null || after === "submodule") continue;
    uncommitted.push({
      path,
      contents: after === "stand-in" ? STAND_IN : await keepCopy(home, run, path),
      inode: statOf(workspace, path)?.inode,
    });
  }
  const ignored = await listing;
  return {
    ...run,
    kind: "open",
    snapshot: tree,
    point: { uncommitted, ignored, marks: markIgnored(workspace, ignored) },
  };
}

async function keepCopy(home: string, run: RunKey, path: string): Promise<Contents> {
  const file = await readWorkingFile(run.workspace, path, { maxBytes: MAX_COPY_BYTES });
  const bytes = bytesOf(file);
  if (bytes && attempt(() => saveCopy(home, run, bytes)))
    return { kind: "unknown", reason: "its copy could not be saved" };
  return contentsOf(file);
}
