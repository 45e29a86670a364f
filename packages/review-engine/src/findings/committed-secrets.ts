// The one finding that code makes, since no reviewer is shown the file: a commit adds a secret one.
import {
  type AddedFile,
  findVersionsInTree,
  isAncestor,
  isSecretName,
  listAddedFiles,
  listCommits,
} from "@codex-cc/git-snapshot/internal";
import type { DiffTarget } from "../target.ts";
import type { CheckedFinding } from "./events.ts";
import { isCommittedSecret, type TrackedFinding } from "./fold.ts";
import type { MatchedClaim } from "./repeats.ts";

export interface CommittedSecret extends MatchedClaim {
  /** A commit that adds the file. */
  addedBy: string;
}

const FINDING: Omit<CheckedFinding, "file"> = {
  severity: "high",
  title: "A commit adds a file that holds credentials",
  body: "codex-cc goes by the file's name, and sent it to no model. Whoever gets the commit can read the file, even after a later commit has deleted it.",
  line_start: 1,
  line_end: 1,
  confidence: 1,
  recommendation:
    "Take the file out of the commit that adds it, by amending or rebasing, and list it in .gitignore. If that commit has been pushed, the credentials must be replaced.",
  grounded: true,
  excerpt: null,
};

/** `commits` are those under review, where some of the target's are others' work. */
export async function findCommittedSecrets(
  { kind, root, base, head }: DiffTarget,
  here: { head: string | null; commits: string[] | undefined },
  signal: AbortSignal,
): Promise<AddedFile[]> {
  const tip = kind === "commit" ? head : here.head;
  const commits = here.commits ?? (tip ? await listCommits(root, { base, tip }, { signal }) : []);
  const added = await listAddedFiles(root, commits, { signal });
  const secrets = added.filter(({ path }) => isSecretName(path));
  return [...new Map(secrets.map((file) => [file.path, file])).values()];
}

/** Each file has one finding for good, so the user dismisses it only once. */
export function claimCommittedSecrets(
  added: AddedFile[],
  known: TrackedFinding[],
): CommittedSecret[] {
  return added.flatMap(({ path: file, commit: addedBy }): CommittedSecret | [] => {
    const repeats = known.find((each) => isCommittedSecret(each) && each.finding.file === file);
    if (repeats?.dismissal) return [];
    const place = { fileHashes: [], fileVersion: undefined, anchor: null, scoreBefore: -1 };
    return {
      finding: { ...FINDING, file },
      sameAs: null,
      ...place,
      repeats,
      status: "open",
      addedBy,
    };
  });
}

/** Whether the commit `head` has neither the finding's file nor the commit that added it. */
export async function isOutOfHistory(
  { finding: { file }, change }: TrackedFinding,
  { root, head }: { root: string; head: string | null },
  signal: AbortSignal,
): Promise<boolean> {
  if (head === null) return true;
  if (change.head && (await isAncestor(root, change.head, head, { signal }))) return false;
  return !(await findVersionsInTree(root, head, [file], { signal })).get(file);
}
