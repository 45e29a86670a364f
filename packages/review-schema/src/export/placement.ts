import type { Report } from "../report.ts";
import type { Diagnostic, Location } from "./diagnostics.ts";

type ExistingFiles = NonNullable<Report["existing_files"]>;

/** The repository's root, for a report that names no file at all. */
const ROOT = ".";

/**
 * Gives a diagnostic a place that exists, because GitHub refuses a whole log for one result without
 * a location. It returns the diagnostic's own `location` if that will do.
 */
export function placeDiagnostic({ location, finding }: Diagnostic, report: Report): Location {
  const files = (report.existing_files ?? guessExistingFiles(report)).filter(
    ({ lines }) => lines !== 0,
  );
  const own = files.find(({ path }) => path === finding?.file);
  if (!own || !location) return { file: (own ?? files[0])?.path ?? ROOT, start: 1, end: 1 };
  const last = own.lines ?? Infinity;
  if (location.end <= last) return location;
  return { file: own.path, start: Math.min(location.start, last), end: last };
}

/** Some of these may be deleted, but an older report does not say which. */
function guessExistingFiles({ findings, coverage, target }: Report): ExistingFiles {
  const cited = (findings ?? []).flatMap(({ file, grounded }) => (grounded ? file : []));
  const changed = coverage?.[0]?.path ?? target.unseen[0] ?? [];
  return cited.concat(changed).map((path) => ({ path, lines: null }));
}
