import { join } from "node:path";
import { namesIn } from "./read.ts";
import { tryWrite, writePrivate } from "./write.ts";

/** Hides a new state folder from Git, in case it lies in a working tree, as in a dotfiles repository. */
export function prepareHome(home: string): void {
  if (namesIn(home).length === 0) tryWrite(() => writePrivate(join(home, ".gitignore"), "*\n"));
}
