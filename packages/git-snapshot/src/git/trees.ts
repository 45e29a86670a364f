import { posix } from "node:path";
import { GITLINK } from "./objects.ts";
import { type Git, gitText, joinRecords, runGit, splitRecords } from "./run.ts";

export const FOLDER = "040000";

export interface TreeEntry {
  path: string;
  mode: string;
  id: string;
}

/** Windows limits a command line to 32,767 characters. */
const MAX_ARGUMENT_LENGTH = 16_000;

/** Only ASCII is sure to cross a command line unchanged. */
export function fitsCommandLine(paths: string[]): boolean {
  const joined = paths.join(" ");
  return joined.length <= MAX_ARGUMENT_LENGTH && /^[ -~]*$/.test(joined);
}

export async function listTree(git: Git, selection: string[]): Promise<TreeEntry[]> {
  const { stdout } = await runGit(git, ["ls-tree", "-z", "--full-tree", ...selection]);
  return splitRecords(stdout).map((record) => {
    const tab = record.indexOf("\t");
    const [mode = "", , id = ""] = record.slice(0, tab).split(" ");
    return { path: record.slice(tab + 1), mode, id };
  });
}

/** Stores the trees that hold `entries`, and returns the root's id. With no entries there is none. */
export async function makeTree(git: Git, entries: TreeEntry[]): Promise<string | undefined> {
  const depthOf = ({ path }: TreeEntry) => path.split("/").length;
  let made: TreeEntry[] = [];
  // A folder needs the ids of those inside it, so each level takes a process.
  for (let depth = Math.max(0, ...new Set(entries.map(depthOf))); depth > 0; depth--) {
    const folders = new Map<string, string>();
    for (const entry of [...entries.filter((each) => depthOf(each) === depth), ...made]) {
      const folder = posix.dirname(entry.path);
      folders.set(folder, `${folders.get(folder) ?? ""}${toRecord(entry)}\0`);
    }
    const input = joinRecords([...folders.values()]);
    // A partial clone lacks the blobs outside its sparse checkout.
    const ids = (await gitText(git, ["mktree", "-z", "--missing", "--batch"], { input })).split(
      "\n",
    );
    made = [...folders.keys()].map((path, at) => ({ path, mode: FOLDER, id: ids[at] ?? "" }));
  }
  return made[0]?.id;
}

function toRecord({ path, mode, id }: TreeEntry): string {
  const type = mode === FOLDER ? "tree" : mode === GITLINK ? "commit" : "blob";
  return `${mode} ${type} ${id}\t${posix.basename(path)}`;
}
