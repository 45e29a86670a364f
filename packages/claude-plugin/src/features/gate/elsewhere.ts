// This runs on every stop, so it starts no process and does not load zod.
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { findOuterWorkspace } from "@codex-cc/git-snapshot/internal/workspace";
import { isGateOn } from "../../config/find-gate.ts";
import { FORMAT_VERSION, sessionFile } from "../../state/layout.ts";
import { fieldsOf, namesIn, readJson, valueOf } from "../../state/read.ts";
import { tryWrite, writePrivate } from "../../state/write.ts";
import { printable } from "../../text/escape.ts";
import { pathList } from "../../text/lists.ts";
import { readEditedFiles } from "./edited-files.ts";
import type { Stop } from "./stop.ts";

const MAX_LISTED_FILES = 5;
/** Searching this much of a transcript again is quicker than saving how far the search got. */
const MAX_BYTES_TO_SEARCH_AGAIN = 64_000;

/** Names, once, the files that Claude has edited under another workspace's gate, which this stop does not reach. */
export function noticeEditsElsewhere({
  home,
  env,
  session,
  workspace,
  transcriptPath,
}: Stop): string | undefined {
  if (!transcriptPath) return undefined;
  const file = sessionFile(home, session, "edits");
  const stored = valueOf(readJson(file, fieldsOf));
  const named = new Set<unknown>(Array.isArray(stored?.named) ? stored.named : []);
  const offsets = { ...fieldsOf(stored?.offsets) };
  let searchedBytes = 0;
  const edited = listTranscripts(transcriptPath).flatMap((path) => {
    const from = Number(offsets[path]) || 0;
    const { files, next } = readEditedFiles(path, from);
    // A transcript that has shrunk is searched from its start, and that must be saved.
    searchedBytes += next < from ? Infinity : next - from;
    offsets[path] = next;
    return files;
  });
  if (edited.length === 0 && searchedBytes <= MAX_BYTES_TO_SEARCH_AGAIN) return undefined;

  const unseen = [...new Set(edited)].filter((path) => {
    const other = findOuterWorkspace(dirname(path));
    return (
      other.root !== workspace.root &&
      !named.has(path) &&
      existsSync(path) &&
      isGateOn({ home, env }, other)
    );
  });
  const record = { version: FORMAT_VERSION, offsets, named: [...named, ...unseen] };
  tryWrite(() => writePrivate(file, `${JSON.stringify(record)}\n`));
  if (unseen.length === 0) return undefined;
  return printable(
    `Not reviewed, because the gate watches only ${workspace.root} here: ${pathList(unseen, MAX_LISTED_FILES)}. /codex:review --cwd <dir> reviews another repository.`,
  );
}

/** The session's, and its subagents'. */
function listTranscripts(path: string): string[] {
  const folder = join(path.replace(/\.jsonl$/, ""), "subagents");
  const names = namesIn(folder).filter((name) => name.endsWith(".jsonl"));
  return [path, ...names.map((name) => join(folder, name))];
}
