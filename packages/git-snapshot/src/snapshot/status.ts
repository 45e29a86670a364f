import { type Git, runGit, splitRecords } from "../git/run.ts";
import type { IndexEdit } from "./index-file.ts";

export interface Status {
  head: string | null;
  /** How the index differs from that commit, conflicts aside. */
  staged: IndexEdit[];
  /** What differs from the index, untracked paths included. `mode` is that of a tracked one. */
  dirty: { path: string; mode?: string }[];
  ignored: string[];
  warnings: string[];
}

export async function readStatus(git: Git, ...flags: string[]): Promise<Status> {
  const { stdout, warnings } = await runGit(git, [
    "status",
    "--porcelain=v2",
    "-z",
    "--branch",
    "--no-ahead-behind",
    "--no-renames",
    "--untracked-files=all",
    // To look inside a submodule, Git would start itself there and run that repository's filters.
    "--ignore-submodules=dirty",
    ...flags,
  ]);
  const status: Status = { head: null, staged: [], dirty: [], ignored: [], warnings };
  for (const record of splitRecords(stdout)) {
    const fields = record.split(" ");
    const rest = (from: number) => fields.slice(from).join(" ");
    const [type, state = ""] = fields;
    if (type === "#" && state === "branch.oid" && rest(2) !== "(initial)") status.head = rest(2);
    if (type === "!") status.ignored.push(rest(1));
    // Only an embedded repository is listed as a folder.
    if (type === "?") status.dirty.push({ path: rest(1).replace(/\/$/, "") });
    if (type === "u") status.dirty.push({ path: rest(10), mode: fields[6] });
    if (type === "1" && !state.startsWith(".")) {
      const [mode = "", id = ""] = [fields[4], fields[7]];
      status.staged.push({ path: rest(8), entry: state.startsWith("D") ? null : { mode, id } });
    }
    if (type === "1" && !state.endsWith(".")) status.dirty.push({ path: rest(8), mode: fields[5] });
  }
  return status;
}
