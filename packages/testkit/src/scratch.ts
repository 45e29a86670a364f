import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";

export type Files = Record<string, string | Uint8Array>;

/**
 * Makes an empty folder outside the checkout and outside `/tmp`. Codex's `workspace-write` sandbox
 * may write anywhere in `/tmp`, which would hide a missing refusal.
 */
export function createScratch(): string {
  const parent = process.platform === "win32" ? homedir() : "/var/tmp";
  return realpathSync(mkdtempSync(join(parent, "codex-cc-test-")));
}

export function removeScratch(path: string): void {
  rmSync(path, { recursive: true, force: true, maxRetries: 5 });
}

export function writeFiles(root: string, files: Files): void {
  for (const [name, content] of Object.entries(files)) {
    const path = join(root, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
  }
}
