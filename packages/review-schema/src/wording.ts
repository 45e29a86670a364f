// What the terminal and the dashboard say in the same words.
const REASONS = new Map([
  ["stand-in", "large or filtered, so it waits for its commit"],
  ["lfs-pointer", "in Git LFS"],
  ["submodule", "a submodule with no files to compare"],
  ["lockfile", "lockfile diff over 10 kB"],
  ["vendored", "linguist-vendored"],
  ["skip", "skip in .codex-cc.json"],
  ["denied", "denied by your Codex permission profile"],
  ["secret", "holds credentials, going by its name; list it in .gitignore"],
  ["ignored", "now ignored, and not deleted"],
  ["new-filter", "put behind a Git filter or encoding by this change"],
  ["part-failed", "Codex gave no usable answer"],
  ["max-parts", "past the limit of --max-parts"],
  ["too-large", "over 16 MiB"],
  ["not-fetched", "missing from this partial clone"],
]);

/** Why a file is skipped or unread. Codes such as `binary` need no other words. */
export function describeReason(reason: string | null): string {
  return REASONS.get(reason ?? "") ?? reason ?? "";
}

/** Such as "0.4 s", "42 s", "3 min 5 s" or "2 h 10 min". */
export function describeDuration(ms: number): string {
  const seconds = Math.round(ms / 1000);
  const minutes = Math.floor(seconds / 60);
  if (minutes >= 60) return `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
  if (minutes >= 1) return `${minutes} min ${seconds % 60} s`;
  return `${ms < 9950 ? (ms / 1000).toFixed(1) : seconds} s`;
}
