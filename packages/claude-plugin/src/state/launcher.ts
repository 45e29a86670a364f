// Each version of the plugin is installed in a folder of its own, so the user's settings cannot name
// that. They name this file instead, which every session points at the version that it runs.
import { join } from "node:path";
import type { Host } from "../runtime/host.ts";
import { tryWrite, writePrivate } from "./write.ts";

/** Returns its path. */
export function saveLauncher({ home, mainFile }: Pick<Host, "home" | "mainFile">): string {
  const file = join(home, "codex-cc.cjs");
  tryWrite(() => writePrivate(file, `require(${JSON.stringify(mainFile)});\n`));
  return file;
}
