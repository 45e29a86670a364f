// Claude Code starts both Stop hooks at once. The one that it waits for decides which of them reviews,
// and tells the other through a file, so it can never be both or neither.
import { fileNameFor, sessionFile } from "../../state/layout.ts";
import { readUnchecked, writeUnchecked } from "../../state/unchecked.ts";
import { discard } from "../../state/write.ts";
import type { Stop, StopJob } from "./stop.ts";

/** `null` tells the background hook that it has nothing to do. Returns whether it could be told. */
export function leaveJob(stop: Stop, job: StopJob | null): boolean {
  return writeUnchecked(fileOf(stop), { job });
}

/** Returns `undefined` until the other hook has decided. */
export function takeJob(stop: Stop): StopJob | null | undefined {
  const left = readUnchecked<{ job: StopJob | null }>(fileOf(stop));
  if (left) discard(fileOf(stop));
  return left?.job;
}

function fileOf({ home, session, key }: Stop): string {
  return sessionFile(home, session, `job-${fileNameFor(key)}`);
}
