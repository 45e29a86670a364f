/** In milliseconds, by this computer's clock. */
export interface Span {
  from: number;
  to: number;
}

/** The span in which a file was written. `at` is the moment, unless the write was not seen. */
export type Write = Span & { at?: number };

/** One edit can be several writes. Any later one, as by a hook, is not the edit's. */
const MAX_EDIT_MS = 250;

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
export function findAuthor(writes: Write[], activity: Activity): Author {
  const othersEdits = activity.othersEdits.map((edit) => {
    const from = writes.find(({ at }) => contains(edit, at))?.at ?? edit.from;
    return { from, to: Math.min(edit.to, from + MAX_EDIT_MS) };
  });
  const authors = new Set(writes.map((write) => findWriter(write, { ...activity, othersEdits })));
  if (activity.patches.length > 0) authors.add("run");
  if (authors.has("run") && authors.has("other")) return "both";
  if (authors.has("unknown")) return "unknown";
  return authors.has("run") ? "run" : "other";
}

function findWriter(write: Write, activity: Activity): Author {
  const { patches, commands, unknown, othersEdits, othersCommands } = activity;
  const isDuring = (spans: Span[]) => spans.some((span) => contains(span, write.at));
  const mayBeDuring = (spans: Span[]) =>
    spans.some(({ from, to }) => from <= write.to && write.from <= to);
  if (isDuring(patches)) return isDuring(othersEdits) ? "unknown" : "run";
  if (isDuring(othersEdits)) return "other";
  if (isDuring(commands)) return mayBeDuring(othersCommands) ? "unknown" : "run";
  return [patches, commands, unknown].some(mayBeDuring) ? "unknown" : "other";
}

function contains({ from, to }: Span, time: number | undefined): boolean {
  return time !== undefined && from <= time && time <= to;
}
