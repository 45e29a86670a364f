import type { FileCoverage, Report } from "@codex-cc/review-schema";
import { describeReason } from "@codex-cc/review-schema/internal";
import { count } from "../../text/count.ts";
import { pathList } from "../../text/lists.ts";

const MAX_NAMES_PER_REASON = 10;

/** The counts on one line, then the names. Reports of the first release have only the names. */
export function describeCoverage({ coverage, parts, target }: Report): string[] {
  if (target.source === "plan") return [];
  if (!coverage) {
    const names = pathList(target.unseen, MAX_NAMES_PER_REASON);
    return names ? [`The reviewer did not see the contents of: ${names}`] : [];
  }
  const inState = (wanted: FileCoverage["state"]) =>
    coverage.filter(({ state }) => state === wanted).length;
  const counts = [
    `${count(inState("reviewed"), "file")} reviewed`,
    inState("earlier") > 0 && `${inState("earlier")} covered earlier`,
    inState("skipped") > 0 && `${inState("skipped")} skipped`,
    inState("unread") > 0 && `${inState("unread")} unread`,
  ].filter(Boolean);
  const inParts = parts && parts.length > 1 ? ` (${parts.length} parts)` : "";
  return [`Coverage: ${counts.join(", ")}${inParts}`, ...nameUnseenFiles(coverage)];
}

/** What a format that has only findings leaves out. */
export function listRemarks({ coverage, warnings = [] }: Report): string[] {
  return [...nameUnseenFiles(coverage ?? []), ...warnings.map((warning) => `Warning: ${warning}`)];
}

export function nameEarlierFiles(coverage: FileCoverage[]): string[] {
  const paths = coverage.flatMap(({ path, state }) => (state === "earlier" ? path : []));
  return paths.length > 0 ? [`Covered by earlier reviews: ${pathList(paths, Infinity)}`] : [];
}

/** One line for each reason why files are unread or skipped, with their names. */
export function nameUnseenFiles(
  coverage: FileCoverage[],
  maxNames: number = MAX_NAMES_PER_REASON,
): string[] {
  return (["unread", "skipped"] as const).flatMap((state) => {
    const files = coverage.filter((file) => file.state === state);
    return [...new Set(files.map(({ reason }) => reason))].map((reason) => {
      const paths = files.filter((file) => file.reason === reason).map(({ path }) => path);
      const why = describeReason(reason);
      return `${state === "unread" ? "Unread" : "Skipped"} (${why}): ${pathList(paths, maxNames)}`;
    });
  });
}
