import type { PageData } from "./rows.ts";

const LEFT_OUT = "Left out to keep this page small. The report has it.";
const MAX_SHORT_CHARACTERS = 160;

/** Keeps every row and count, but the long texts of only the first `share` of the rows. */
export function shorten({ reviews, findings }: PageData, share: number): PageData {
  const cut = (text: string) =>
    text.length > MAX_SHORT_CHARACTERS ? `${text.slice(0, MAX_SHORT_CHARACTERS)}…` : text;
  return {
    reviews: reviews.map((row, at) =>
      at < reviews.length * share
        ? row
        : { ...row, summary: cut(row.summary), notes: [{ heading: "The rest", text: LEFT_OUT }] },
    ),
    findings: findings.map((row, at) =>
      at < findings.length * share
        ? row
        : { ...row, title: cut(row.title), body: LEFT_OUT, recommendation: "", excerpt: null },
    ),
  };
}
