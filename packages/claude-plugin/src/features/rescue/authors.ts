// Tells Codex's changes from those that the user, Claude and other rescues made beside it.
import { relative, sep } from "node:path";
import { readWork, type Work } from "@codex-cc/codex-runner/internal";
import {
  CLOCK_STEP_MS,
  findAuthor,
  linkByName,
  type RunChange,
  type Span,
  type WriteWatch,
} from "@codex-cc/git-snapshot/internal/checkpoints";
import { realPath } from "@codex-cc/git-snapshot/internal/workspace";
import type { Context } from "../../runtime/context.ts";
import { readEdits } from "../../state/tool-use.ts";
import { listTranscriptPaths } from "../../state/transcript-path.ts";
import { type OpenRun, type OtherChange, readOverlappingTasks } from "../runs/index.ts";

const SHARED = {
  run: undefined,
  both: "someone else also changed it during the run",
  unknown: "it cannot be known whether Codex changed it or someone else did",
};

type Edit = Span & { path: string };

export interface Others {
  edits: Edit[];
  commands: Span[];
}

/** Claude's edits, in any session, and the work of the rescues that ran beside this one. */
export async function readOthers(run: OpenRun, { home, env }: Context): Promise<Others> {
  const edits = listTranscriptPaths(home)
    .flatMap((path) => readEdits(path, run.started_at))
    // A file's time can be a step of the clock earlier than the write.
    .map((edit) => ({ ...edit, from: edit.from - CLOCK_STEP_MS }));
  const commands = [];
  for (const { thread_id, started_at } of readOverlappingTasks(home, run)) {
    const work = await readWork(thread_id, undefined, { cwd: run.workspace, env });
    edits.push(...work.patches);
    for (const { from, to } of [...work.commands, ...work.unknown])
      commands.push({ from: Math.max(from, started_at), to });
  }
  return { edits: inWorkspace(run.workspace, edits), commands };
}

/** With its patches' paths as the workspace has them, and without those of the thread's earlier turns. */
export function workOfRun({ workspace, started_at }: OpenRun, work: Work): Work {
  return {
    ...work,
    patches: inWorkspace(workspace, work.patches).filter(({ to }) => to >= started_at),
  };
}

/** Others' changes to ignored files, such as logs and swap files, are of no interest. */
export function divideChanges(
  all: RunChange[],
  known: { work: Work; others: Others; watch: WriteWatch },
): { changes: RunChange[]; other_changes: OtherChange[] } {
  const { work, others, watch } = known;
  const changes: RunChange[] = [];
  const other_changes: OtherChange[] = [];
  const [isLinked, paths] = [linkByName(work.steps), new Set(all.map(({ path }) => path))];
  // These came and went during the run. Whoever wrote one has a share in the file that it became.
  const passing = watch.listVanished().filter((path) => !paths.has(path));
  const authorOf = (change: Pick<RunChange, "path" | "status">) =>
    findAuthor(watch.listWrites(change), {
      ...work,
      patches: work.patches.filter(({ path }) => path === change.path),
      othersEdits: others.edits.filter(({ path }) => path === change.path),
      othersCommands: others.commands,
    });
  const shared = passing.filter((path) => authorOf({ path, status: "added" }) === "both");
  for (const change of all) {
    const { path, status } = change;
    const own = authorOf(change);
    const author = own === "run" && shared.some((source) => isLinked(source, path)) ? "both" : own;
    if (author !== "other") changes.push({ ...change, shared: SHARED[author] });
    else if (!change.ignored) other_changes.push({ path, status });
  }
  return { changes, other_changes };
}

function inWorkspace<Item extends { path: string }>(workspace: string, items: Item[]): Item[] {
  return items.map((item) => ({
    ...item,
    path: relative(workspace, realPath(item.path)).replaceAll(sep, "/"),
  }));
}
