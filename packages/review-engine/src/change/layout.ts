// Lines that differ only in their line ends or their indentation are counted, and not shown as edits.
import { diffArrays } from "diff";
import { groupBy } from "../group.ts";
import type { Row } from "./rows.ts";

/** Matching takes the square of this in steps. A hunk with more real edits is shown as it is. */
const MAX_EDITS_PER_HUNK = 2000;

export const LAYOUT_NOTE = "Lines not shown as edits:";

/** A row, and how it differs from the old line that it is taken for. */
type MatchedRow = Row & { differences?: string[] };

/** Turns such lines into context, in their new form. `note` says how many there are. */
export function hideLayoutEdits(
  all: Row[],
  ignoresIndentation: boolean,
): { rows: Row[]; note: string | undefined } {
  const contentOf = ({ text }: Row) =>
    text.replace(ignoresIndentation ? /^.[ \t]*/ : /^./, "").replace("\r\n", "\n");
  const rows = [...groupBy(all, ({ hunk }) => hunk).values()].flatMap((hunk): MatchedRow[] => {
    const removed = new Map(
      hunk.filter(({ sign }) => sign === "-").map((row) => [contentOf(row), row.text.slice(1)]),
    );
    // Matching is slow, and of no use where lines have only moved.
    const hasNewLayout = (row: Row) =>
      row.sign === "+" && ![undefined, row.text.slice(1)].includes(removed.get(contentOf(row)));
    if (!hunk.some(hasNewLayout)) return hunk;
    const matched = matchLines(hunk, contentOf);
    return matched.some(({ differences }) => differences?.[0]) ? matched : hunk;
  });
  const kinds = groupBy(
    rows.flatMap(({ differences = [] }) => differences),
    String,
  );
  const counts = [...kinds].map(([kind, { length }]) => `${length} with ${kind}`).join(", ");
  return { rows, note: counts ? `${LAYOUT_NOTE} ${counts}.` : undefined };
}

/** After a change of indentation Git pairs braces of different depths, so its context is matched anew too. */
function matchLines(hunk: Row[], contentOf: (row: Row) => string): MatchedRow[] {
  const before = hunk.filter(({ sign }) => sign !== "+");
  const after = hunk.filter(({ sign }) => sign !== "-");
  const limit = { maxEditLength: MAX_EDITS_PER_HUNK };
  const stretches = diffArrays(before.map(contentOf), after.map(contentOf), limit) ?? [];
  let { oldLine = 0, newLine = 0 } = hunk[0] ?? {};
  return stretches.flatMap(({ added, removed, count }) => {
    const olds = added ? [] : before.splice(0, count);
    const sign = added ? "+" : removed ? "-" : " ";
    return (removed ? olds : after.splice(0, count)).map((row, at) => {
      const old = olds[at];
      const numbers = { oldLine: old?.oldLine ?? oldLine, newLine };
      oldLine = numbers.oldLine + (added ? 0 : 1);
      newLine += removed ? 0 : 1;
      const differences = old ? listDifferences(old.text, row.text) : [];
      return { ...row, ...numbers, sign, text: sign + row.text.slice(1), differences };
    });
  });
}

function listDifferences(...texts: [before: string, after: string]): string[] {
  const [oldEnd, newEnd] = texts.map((text) => (text.includes("\r\n") ? "CRLF" : "LF"));
  const [oldIndent, newIndent] = texts.map((text) => /^.([ \t]*)/.exec(text)?.[1]);
  return [
    ...(oldEnd === newEnd ? [] : [`line ends that went from ${oldEnd} to ${newEnd}`]),
    ...(oldIndent === newIndent ? [] : ["other indentation"]),
  ];
}
