import type { Entry } from "../git/objects.ts";
import { toBytes } from "../paths.ts";
import type { ChangedPath } from "./changes.ts";

/** The lines that Git puts before a file's `body`. */
export function formatHeader(
  { path, before, after }: ChangedPath<Entry>,
  body: "none" | "text" | "binary",
): string {
  const [oldName, newName] = [quote(`a/${path}`), quote(`b/${path}`)];
  const lines = [`diff --git ${oldName} ${newName}`];
  if (!before) lines.push(`new file mode ${after?.mode}`);
  else if (!after) lines.push(`deleted file mode ${before.mode}`);
  else if (before.mode !== after.mode)
    lines.push(`old mode ${before.mode}`, `new mode ${after.mode}`);
  if (body === "binary") {
    // `git apply` takes a binary patch only with both whole ids.
    const none = "0".repeat((before ?? after)?.id.length ?? 0);
    lines.push(`index ${before?.id ?? none}..${after?.id ?? none}`);
  }
  if (body === "text") {
    // The tab tells `patch` where a name with spaces ends.
    const end = path.includes(" ") ? "\t" : "";
    lines.push(
      `--- ${before ? oldName + end : "/dev/null"}`,
      `+++ ${after ? newName + end : "/dev/null"}`,
    );
  }
  return `${lines.join("\n")}\n`;
}

function quote(name: string): string {
  const escaped = name.replace(/["\\]/g, "\\$&").replace(/[\p{Control}\p{Surrogate}]/gu, toOctal);
  return escaped === name ? name : `"${escaped}"`;
}

function toOctal(character: string): string {
  return [...toBytes(character)].map((byte) => `\\${byte.toString(8).padStart(3, "0")}`).join("");
}
