import { execFileSync } from "node:child_process";
import type { Repository } from "@codex-cc/testkit";
import { beside } from "./repositories.ts";

export const isRoot = process.getuid?.() === 0;
export const NOBODY = 65534;

/**
 * Calls a library function in a process that file permissions apply to. Under root, that process
 * becomes `nobody`, who owns the scratch folder for the duration.
 */
export function callAsOrdinaryUser(repo: Repository, name: string, ...args: unknown[]): any {
  const source = `
    const library = await import(${JSON.stringify(new URL("../../src/index.ts", import.meta.url))});
    if (process.getuid() === 0) {
      process.setgroups([]);
      process.setgid(${NOBODY});
      process.setuid(${NOBODY});
    }
    console.log(JSON.stringify(await library.${name}(...${JSON.stringify(args)})));`;
  const giveTo = (user: number) =>
    isRoot && execFileSync("chown", ["-hR", `${user}:${user}`, beside(repo, ".")]);
  giveTo(NOBODY);
  try {
    const flags = ["--import=tsx", "--input-type=module", "--eval", source];
    const env = { ...repo.env, TSX_DISABLE_CACHE: "1" };
    return JSON.parse(
      execFileSync(process.execPath, flags, { env, cwd: import.meta.dirname, encoding: "utf8" }),
    );
  } finally {
    giveTo(0);
    // Otherwise the scratch folder could not be removed.
    execFileSync("chmod", ["-R", "u+rwX", repo.root]);
  }
}
