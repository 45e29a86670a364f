// A file that is moved and then rewritten keeps no trace of where it came from, except in the
// command or patch that moved it.
import { posix } from "node:path";

/** Whether one of a run's `steps`, the texts of its commands and patches, may have made `target` from `source`. */
export function linkByName(steps: string[]): (source: string, target: string) => boolean {
  const texts = steps.map(toWords);
  return (source, target) => {
    const [name = "", ...folders] = source.split("/").toReversed();
    const mention = (...names: string[]) =>
      texts.some((text) => names.every((each) => text.includes(toWords(each))));
    if (name !== posix.basename(target)) return mention(name, posix.basename(target));
    // A file that keeps its name may be moved by a pattern, which names only a folder.
    return mention(name, folders[0] ?? name) || folders.some((folder) => mention("mv", folder));
  };
}

/** What may be paths, in the steps that move something. */
export function listMovedWords(steps: string[]): string[] {
  return steps
    .filter((text) => / (mv|Move to) /.test(toWords(text)))
    .flatMap((text) => text.split(/[\s"';&|()\\]+/));
}

/** However a name is quoted or escaped, it gives the same words. A step may be JSON, with `\n` for a line end. */
function toWords(text: string): string {
  return ` ${text
    .split(/(?:\\n|[^\p{L}\p{N}._-])+/u)
    .join(" ")
    .trim()} `;
}
