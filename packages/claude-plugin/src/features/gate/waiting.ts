import { isBindingReviewRunning } from "../review/index.ts";
import { liveWriters } from "../runs/index.ts";
import type { Stop } from "./stop.ts";

/** What this session has running that a review now would only repeat, or be overtaken by. */
export function findWorkInProgress(stop: Stop): "rescue" | "review" | undefined {
  const { workspace, session, runningCommands } = stop;
  // Claude stops right after it starts a background rescue, often before that has saved its marker.
  const isStarting = runningCommands.some(
    (line) => /^codex-cc rescue .*--request \w+$/.test(line) && !/ --(read-only|cwd) /.test(line),
  );
  const isWriting = liveWriters(stop, workspace.root).some(
    (writer) => writer.kind === "rescue" && writer.session === session,
  );
  if (isStarting || isWriting) return "rescue";
  return isBindingReviewRunning(stop, workspace.root, runningCommands) ? "review" : undefined;
}
