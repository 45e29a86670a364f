import { join } from "node:path";
import type { Workspace } from "@codex-cc/git-snapshot/internal/workspace";
import { stateFolderOf } from "../../state/layout.ts";
import { namesIn } from "../../state/read.ts";

/** Whether a finding that was open has been closed since. It reads only the names of its events, to be quick. */
export function isClosedSince(home: string, { repository }: Workspace, id: string): boolean {
  const names = namesIn(join(stateFolderOf(home, "findings", repository), id));
  const lastStepOf = (kinds: RegExp) =>
    Math.max(0, ...names.map((name) => (kinds.test(name) ? Number.parseInt(name) : 0)));
  return lastStepOf(/dismissed|resolved|put-back/) > lastStepOf(/reported|reopened|came-back/);
}
