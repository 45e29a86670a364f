import { showPath } from "../paths.ts";
import { isSecretName } from "../secret-names.ts";
import { isListed } from "../snapshot/ignored.ts";
import type { Origin } from "./origins.ts";
import type { Checkpoint, FileVersion, RunChange } from "./types.ts";

/** A path that differs between two snapshots, and what the disk says about it. */
export interface ObservedChange {
  path: string;
  status: RunChange["status"];
  current: FileVersion;
  /** Nothing has happened to the file since the run began. */
  isUntouched: boolean;
  origin: Origin | undefined;
}

const WAS_IGNORED: FileVersion = {
  kind: "unknown",
  reason: "it was ignored before the run, and may have existed then",
};

/**
 * Works out what each path was before the run. Snapshots call a file added when it only stopped
 * being ignored, and deleted when it only started to be, so their status alone is not enough.
 */
export function attributeChanges(
  observed: ObservedChange[],
  checkpoint: Pick<Checkpoint, "uncommitted" | "ignored">,
): RunChange[] {
  const copied = new Map(checkpoint.uncommitted.map(({ path, contents }) => [path, contents]));
  const ignored = new Set(checkpoint.ignored);

  return observed.flatMap((change): RunChange[] => {
    const { path, status, current: after, isUntouched } = change;
    const copy = copied.get(path);
    const wasIgnored = status === "added" && isListed(ignored, path);
    const isNowIgnored = status === "deleted" && after.kind !== "missing";
    if ((wasIgnored || isNowIgnored) && isUntouched) return [];
    if (wasIgnored && !copy) return [{ path, status, before: WAS_IGNORED, after }];

    const source = change.origin?.kind === "elsewhere" ? undefined : change.origin;
    // Nothing is lost with a file that came from an ignored one of which there is a copy.
    const origin = source && copied.get(source.path)?.kind === "file" ? undefined : change.origin;
    const risks = {
      doubt: origin && describeOrigin(origin),
      secretOrigin: source && isSecretName(source.path) ? describeOrigin(source) : undefined,
    };
    if (status !== "added" || copy) {
      const before = copy ?? { kind: "clean" };
      return [
        { path, status: after.kind === "missing" ? status : "modified", before, after, ...risks },
      ];
    }
    // A file that is older than the run gets an unknown `before`, so that no undo ever deletes it.
    return origin && origin.kind !== "lookalike"
      ? [{ path, status, before: { kind: "unknown", reason: describeOrigin(origin) }, after }]
      : [{ path, status, before: { kind: "missing" }, after, ...risks }];
  });
}

function describeOrigin(origin: Origin): string {
  switch (origin.kind) {
    case "ignored":
      return `it was the ignored file ${showPath(origin.path)}, which the run moved here`;
    case "lookalike":
      return `it may hold what was in the ignored file ${showPath(origin.path)}, which is gone`;
    default:
      return "it is older than the run, and may be the only copy of a file that Git did not see";
  }
}
