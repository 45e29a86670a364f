/** In milliseconds, by this computer's clock. */
export interface Span {
  from: number;
  to: number;
}

/** What is known of those who may have written one file during a run. */
export interface Activity {
  /** The run's own patches of this file. */
  patches: Span[];
  /** The run's commands, which can write any file. */
  commands: Span[];
  /** When it is not known whether one of the run's commands was running. */
  unknown: Span[];
  /** Others' edits and patches of this file. */
  othersEdits: Span[];
  /** When another run's commands could have been running. */
  othersCommands: Span[];
}

export type Author = "run" | "other" | "both" | "unknown";

/** A change is another's only if none of the file's `writes` can have been the run's. */
export function findAuthor(writes: Span[], activity: Activity): Author {
  const authors = new Set(writes.map((write) => findWriter(write, activity)));
  if (activity.patches.length > 0) authors.add("run");
  if (authors.has("run") && authors.has("other")) return "both";
  if (authors.has("unknown")) return "unknown";
  return authors.has("run") ? "run" : "other";
}

function findWriter(write: Span, activity: Activity): Author {
  const { patches, commands, unknown, othersEdits, othersCommands } = activity;
  const isDuring = (spans: Span[]) =>
    spans.some(({ from, to }) => from <= write.to && write.to <= to);
  const mayBeDuring = (spans: Span[]) =>
    spans.some(({ from, to }) => from <= write.to && write.from <= to);
  if (isDuring(patches)) return isDuring(othersEdits) ? "unknown" : "run";
  if (isDuring(othersEdits)) {
    if (write.from === write.to) return "other";
  } else if (isDuring(commands)) return mayBeDuring(othersCommands) ? "unknown" : "run";
  return [patches, commands, unknown].some(mayBeDuring) ? "unknown" : "other";
}
