// What Git tells a pre-push hook: the remote in its arguments, and a line for each ref on stdin.
import type { Remote } from "@codex-cc/git-snapshot/internal/history";
import { refusal } from "../../runtime/failure.ts";
import { quote } from "../../text/clip.ts";

export interface PushedRef {
  /** As the user named it, which may be an expression such as `HEAD~2`. */
  localRef: string;
  /** `null` for a deletion. */
  localId: string | null;
  remoteRef: string;
  /** `null` for a ref that the remote lacks. */
  remoteId: string | null;
}

const ID = "([\\da-f]{40}|[\\da-f]{64})";
const LINE = new RegExp(`^(.+) ${ID} ([^ ]+) ${ID}$`, "s");

/** A line that is not understood is refused, because its commits would be pushed unreviewed. */
export function parsePushedRefs(text: string): PushedRef[] {
  const unlessZero = (id: string = "") => (/^0+$/.test(id) ? null : id);
  return text.split("\n").flatMap((line, at) => {
    if (line.trim() === "") return [];
    const [, localRef, localId, remoteRef = "", remoteId] = LINE.exec(line.trim()) ?? [];
    if (localRef === undefined)
      throw refusal(
        `Line ${at + 1} of stdin is not "<local ref> <id> <remote ref> <id>", as Git gives a pre-push hook, but ${quote(line)}.`,
      );
    return { localRef, localId: unlessZero(localId), remoteRef, remoteId: unlessZero(remoteId) };
  });
}

/** The configured remote that is pushed to, if it is one. `given` is its name or a URL. */
export function chooseRemote(given: string | undefined, remotes: Remote[]): string | undefined {
  if (given === undefined && remotes.length > 1)
    throw refusal(
      'This repository has several remotes, and pre-push was not told which is pushed to. Pass on the arguments of the hook: codex-cc pre-push "$@".',
    );
  if (given === undefined) return remotes[0]?.name;
  const byName = remotes.find(({ name }) => name === given);
  return (byName ?? remotes.find(({ urls }) => urls.includes(given)))?.name;
}
