import type { FileState } from "../disk/working-file.ts";
import { type Holder, lookUp } from "../git/lookup.ts";
import { type Described, describeEntries } from "../git/objects.ts";
import { type GitOptions, withGit } from "../git/session.ts";
import { MAX_READ_BYTES } from "../limits.ts";
import { isWorkingPath } from "../paths.ts";
import { attributeFilesOf, checkOut } from "./checkout.ts";
import { skip, type Skipped, type SkipReason } from "./skipped.ts";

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
    for (const holder of await lookUp(git, id, wanted.filter(isWorkingPath), attributeFilesOf)) {
      for (const [path, outcome] of await planIn(holder))
        outcomes.set(holder.prefix + path, outcome);
    }

    const plan: RestorePlan = { files: [], skipped: [] };
    for (const path of wanted) {
      const outcome =
        outcomes.get(path) ?? (isWorkingPath(path) ? "missing-object" : "invalid-path");
      if (typeof outcome === "string") plan.skipped.push(skip(path, outcome));
      else plan.files.push({ path, state: outcome });
    }
    return plan;
  });
}

async function planIn(holder: Holder): Promise<Map<string, FileState | SkipReason>> {
  const { paths, entries } = holder;
  const describe = await describeEntries(paths.flatMap((path) => entries.get(path) ?? []));
  const outcomes = new Map<string, FileState | SkipReason>();
  const blobs = new Map<string, Described>();
  for (const path of paths) {
    const entry = entries.get(path);
    const blob = entry && describe(entry);
    const reason = blob && whyNot(blob);
    if (blob && !reason) blobs.set(path, blob);
    else outcomes.set(path, reason ?? { kind: "missing" });
  }
  return blobs.size === 0 ? outcomes : new Map([...outcomes, ...(await checkOut(holder, blobs))]);
}

function whyNot({ kind, size }: Described): SkipReason | undefined {
  if (kind === "submodule" || kind === "stand-in") return kind;
  if (size === undefined) return "missing-object";
  return size > MAX_READ_BYTES ? "too-large" : undefined;
}
