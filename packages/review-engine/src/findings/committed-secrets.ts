// Reports a commit that adds a secret file. No reviewer is shown such a file, so none could.
import { listAddedFiles, listCommits } from "@codex-cc/git-snapshot/internal/history";
import { isSecretName } from "@codex-cc/git-snapshot/internal/snapshots";
import type { DiffTarget } from "../target.ts";
import type { CheckedFinding } from "./events.ts";
import { isCommittedSecret, type TrackedFinding } from "./fold.ts";
import type { MatchedClaim } from "./repeats.ts";

export const COMMITTED_SECRET: Omit<CheckedFinding, "file"> = {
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
): Promise<string[]> {
  const tip = kind === "commit" ? head : here.head;
  const commits = here.commits ?? (tip ? await listCommits(root, { base, tip }, { signal }) : []);
  return listAddedSecrets(root, commits, signal);
}

/** Whether a commit under `head` still adds the finding's file, however it has been rewritten. */
export async function isInHistory(
  { finding: { file: path }, change: { base } }: TrackedFinding,
  { root, head: tip }: { root: string; head: string | null },
  signal: AbortSignal,
): Promise<boolean> {
  const commits = base && tip ? await listCommits(root, { base, tip, path }, { signal }) : [];
  return (await listAddedSecrets(root, commits, signal)).includes(path);
}

async function listAddedSecrets(
  root: string,
  commits: string[],
  signal: AbortSignal,
): Promise<string[]> {
  const added = await listAddedFiles(root, commits, { signal });
  const secrets = added.filter(({ path, from = "" }) => isSecretName(path) && !isSecretName(from));
  return [...new Set(secrets.map(({ path }) => path))];
}

/** Each file has one finding for good, so the user dismisses it only once. */
export function claimCommittedSecrets(added: string[], known: TrackedFinding[]): MatchedClaim[] {
  return added.flatMap((file): MatchedClaim | [] => {
    const repeats = known.find((each) => isCommittedSecret(each) && each.finding.file === file);
    if (repeats?.dismissal) return [];
    const place = { fileHashes: [], anchor: null, scoreBefore: -1 };
    return {
      finding: { ...COMMITTED_SECRET, file },
      sameAs: null,
      ...place,
      repeats,
      status: "open",
    };
  });
}
