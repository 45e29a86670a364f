import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, sep } from "node:path";

export const VERSION_FIELD: RegExp = /"version": ".*"/;

/**
 * The release's version and a hash of the plugin's files, such as `0.1.0+3f9c2a71d0be`. Claude Code
 * updates a plugin only when this string differs, so no change can be left undelivered.
 */
export function versionOfPlugin(folder: string, release: string): string {
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .map((name) => name.replaceAll(sep, "/"))
    .filter((name) => statSync(join(folder, name)).isFile())
    .sort()
    .map((name) => {
      const text = readFileSync(join(folder, name), "latin1");
      return [name, name === ".claude-plugin/plugin.json" ? text.replace(VERSION_FIELD, "") : text];
    });
  const hash = createHash("sha256").update(JSON.stringify(files)).digest("hex");
  return `${release}+${hash.slice(0, 12)}`;
}
