import type { FileState } from "../disk/working-file.ts";
import { type GitOptions, withGit } from "../git/call.ts";
import { findPathsInTree, type PathsInRepository } from "../git/lookup.ts";
import { type DescribedEntry, describeEntries } from "../git/objects.ts";
import { MAX_READ_BYTES } from "../limits.ts";
import { isWorkingPath } from "../paths.ts";
import { attributeFilesOf, checkOut } from "./checkout.ts";
import { type Skipped, type SkipReason, toSkipped } from "./skipped.ts";

export interface RestorePlan {
  files: { path: string; state: FileState }[];
  skipped: Skipped[];
}

/** Works out what each path would be if Git checked it out from a snapshot. It changes nothing. */
export function planRestore(
  root: string,
  id: string,
  paths: readonly string[],
  options: GitOptions = {},
): Promise<RestorePlan> {
  return withGit(root, options, async (git) => {
    const outcomes = new Map<string, FileState | SkipReason>();
    const wanted = [...new Set(paths)];
    for (const group of await findPathsInTree(
      git,
      id,
      wanted.filter(isWorkingPath),
      attributeFilesOf,
    )) {
      for (const [path, outcome] of await planIn(group)) outcomes.set(group.prefix + path, outcome);
    }

    const plan: RestorePlan = { files: [], skipped: [] };
    for (const path of wanted) {
      const outcome =
        outcomes.get(path) ?? (isWorkingPath(path) ? "missing-object" : "invalid-path");
      if (typeof outcome === "string") plan.skipped.push(toSkipped(path, outcome));
      else plan.files.push({ path, state: outcome });
    }
    return plan;
  });
}

async function planIn(group: PathsInRepository): Promise<Map<string, FileState | SkipReason>> {
  const { paths, entries } = group;
  const describe = await describeEntries(paths.flatMap((path) => entries.get(path) ?? []));
  const outcomes = new Map<string, FileState | SkipReason>();
  const blobs = new Map<string, DescribedEntry>();
  for (const path of paths) {
    const entry = entries.get(path);
    const blob = entry && describe(entry);
    const reason = blob && reasonToSkip(blob);
    if (blob && !reason) blobs.set(path, blob);
    else outcomes.set(path, reason ?? { kind: "missing" });
  }
  return blobs.size === 0 ? outcomes : new Map([...outcomes, ...(await checkOut(group, blobs))]);
}

function reasonToSkip({ kind, size }: DescribedEntry): SkipReason | undefined {
  if (kind === "submodule" || kind === "stand-in") return kind;
  if (size === undefined) return "missing-object";
  return size > MAX_READ_BYTES ? "too-large" : undefined;
}
