import { join } from "node:path";
import { namesIn } from "./read.ts";
import { discard, tryWrite, writePrivate } from "./write.ts";

/** Hides a new state folder from Git, in case it lies in a working tree, as in a dotfiles repository. */
export function prepareHome(home: string): void {
  if (namesIn(home).length === 0) tryWrite(() => writePrivate(join(home, ".gitignore"), "*\n"));
}

/** Why the state folder cannot be written, if it cannot. */
export function findStateProblem(home: string): string | undefined {
  prepareHome(home);
  const file = join(home, "probe");
  const { problem } = tryWrite(() => writePrivate(file, "probe"));
  discard(file);
  return problem;
}
