import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { realPath } from "@codex-cc/git-snapshot/internal/workspace";
import type { SharedDismissal } from "@codex-cc/review-engine";
import { DISMISSALS_FOLDER } from "@codex-cc/review-engine/rules";
import { messageOf, refusal } from "../../runtime/failure.ts";
import { toDismissalText } from "./shared-format.ts";

/** From the repository's root. One file for each finding, so that two branches' dismissals merge. */
export function sharedPathOf(id: string): string {
  return `${DISMISSALS_FOLDER}/${id}.json`;
}

export function hasSharedFile(root: string, id: string): boolean {
  return existsSync(join(root, sharedPathOf(id)));
}

/** Replaces a finding's file in the working tree, or with no `dismissal` removes it. */
export function setSharedFile(root: string, id: string, dismissal: SharedDismissal | null): void {
  const file = join(root, sharedPathOf(id));
  try {
    if (dismissal) mkdirSync(dirname(file), { recursive: true });
    // A repository could bring a link that leads anywhere.
    if (realPath(dirname(file)) !== dirname(file)) throw new Error("its folder is a symbolic link");
    rmSync(file, { force: true });
    if (dismissal) writeFileSync(file, toDismissalText(dismissal), { flag: "wx" });
  } catch (error) {
    throw refusal(
      `--share: ${sharedPathOf(id)} cannot be changed (${messageOf(error)}). Your decision is saved for this clone only.`,
    );
  }
}
