// Codex reads an administrator's requirements only from /etc/codex. Tests lay a folder over /etc in
// a private mount namespace, which nothing else on the computer can see.
import { spawnSync } from "node:child_process";
import { createScratch, removeScratch } from "./scratch.ts";

const MOUNT = 'mount -t overlay overlay -o "lowerdir=$0:/etc" /etc && exec "$@"';

/** The arguments of `unshare` that run a command with `folder`'s files added to /etc. */
export function overlayArguments(folder: string, command: string[]): string[] {
  const asRoot = process.getuid?.() === 0 ? [] : ["--map-root-user"];
  return [...asRoot, "--mount", "sh", "-c", MOUNT, folder, ...command];
}

/** False on macOS and Windows, and where a container or AppArmor forbids namespaces. */
export function canSetRequirements(): boolean {
  const folder = createScratch();
  const { status } = spawnSync("unshare", overlayArguments(folder, ["true"]));
  removeScratch(folder);
  return status === 0;
}
