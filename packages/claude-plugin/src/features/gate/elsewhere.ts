import { existsSync } from "node:fs";
import { dirname } from "node:path";
import { findOuterWorkspace } from "@codex-cc/git-snapshot/internal/workspace";
import { isGateOn } from "../../config/find-gate.ts";
import { printable } from "../../text/escape.ts";
import { pathList } from "../../text/lists.ts";
import type { GatedSession } from "./stop.ts";

const MAX_LISTED_FILES = 5;

/** Those of `edited` that are under the gate of another repository, which this stop does not reach. */
export function findEditsElsewhere(gated: GatedSession, edited: string[]): string[] {
  return edited.filter((path) => {
    const other = findOuterWorkspace(dirname(path));
    return (
      other.repository !== gated.workspace.repository && existsSync(path) && isGateOn(gated, other)
    );
  });
}

export function nameEditsElsewhere({ workspace }: GatedSession, paths: string[]): string[] {
  if (paths.length === 0) return [];
  const line = `Not reviewed, because the gate watches only ${workspace.root} here: ${pathList(paths, MAX_LISTED_FILES)}. /codex:review --cwd <dir> reviews another repository.`;
  return [printable(line)];
}
