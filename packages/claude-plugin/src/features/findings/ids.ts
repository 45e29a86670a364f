import type { PlacedFinding } from "@codex-cc/review-engine";
import { refusal } from "../../runtime/failure.ts";
import { quote } from "../../text/clip.ts";

/** Splits ids as people type them: with commas, in capitals, or with what was around them when copied. */
export function splitIds(list: string): string[] {
  const ids = list.split(/[\s,]+/).map((word) => word.replaceAll(/^[`"'[(#]+|[`"'\]):.]+$/g, ""));
  return [...new Set(ids.filter(Boolean).map((id) => id.toLowerCase()))];
}

/** Refuses them all if one is unknown. */
export function pickFindings(ids: string[], findings: PlacedFinding[]): PlacedFinding[] {
  return ids.map((id) => {
    const found = findings.find(({ tracked }) => tracked.id === id);
    if (found) return found;
    throw refusal(
      `This repository has no finding ${quote(id)}, so nothing was done. An id looks like k3xq7m, and codex-cc findings --all lists them. For a finding from CI, copy the whole dismiss command that CI printed.`,
    );
  });
}
