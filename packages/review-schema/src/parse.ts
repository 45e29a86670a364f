import { ReviewSchemaError } from "./error.ts";
import { parseJson } from "./json.ts";
import { type Report, REPORT_VERSION, reportSchema } from "./report.ts";
import { type Review, reviewSchema } from "./review.ts";
import { validate } from "./validate.ts";

/**
 * Reads a reviewer's answer: JSON, alone or inside one Markdown code fence. JSON in the middle of
 * prose is refused, because it may be a quotation or a draft that the prose takes back.
 */
export function parseReview(text: string): Review {
  return validate(reviewSchema, parseJson(unfence(text.trim()), "answer"), "answer");
}

/** Reads a report from JSON text or from a value that is already parsed. */
export function parseReport(json: unknown): Report {
  const value = typeof json === "string" ? parseJson(json, "report") : json;
  refuseNewerVersion(value);
  return validate(reportSchema, value, "report");
}

function unfence(text: string): string {
  const [opening, fence] = /^(`{3,}|~{3,})[ \t]*(?:json)?\s/i.exec(text) ?? [];
  if (!opening || !fence) return text;
  return text.slice(opening.length, text.endsWith(fence) ? -fence.length : undefined);
}

// Checked before the shape, which a newer version is free to change.
function refuseNewerVersion(value: unknown): void {
  if (typeof value !== "object" || value === null || !("schema_version" in value)) return;
  const version = value.schema_version;
  if (typeof version !== "number" || version <= REPORT_VERSION) return;
  throw new ReviewSchemaError(
    "unsupported-version",
    `The report has schema_version ${version}, but this reader knows only ${REPORT_VERSION}. Update to read it.`,
    { path: "schema_version" },
  );
}
