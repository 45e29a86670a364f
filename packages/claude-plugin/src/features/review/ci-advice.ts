// A CI machine's findings and threads are gone with it, so its log must carry all that a dismissal needs.
import { type Reviewed, toPortable } from "@codex-cc/review-engine";
import { joinLines } from "../../text/lists.ts";
import { toToken } from "../store/index.ts";
import type { CommonReviewOptions } from "./options.ts";

/** For each open finding, by its id. */
export async function adviseFromCi(
  { dismissible }: Reviewed,
  options: CommonReviewOptions,
): Promise<Map<string, string>> {
  const advice = new Map<string, string>();
  for (const finding of dismissible) {
    const lines = joinLines(
      `If ${finding.id} is wrong, run this in your clone with your reason after it, and commit the file that it writes:`,
      `codex-cc dismiss --share ${toToken(await toPortable(finding))}`,
      !options["trust-dismissals"] &&
        "This job has no --trust-dismissals, so that file must reach the base branch first.",
    );
    advice.set(finding.id, lines);
  }
  return advice;
}
