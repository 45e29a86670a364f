import * as z from "zod/mini";
import { type Report, REPORT_VERSION, reportSchema } from "./report.ts";
import { type Review, reviewSchema } from "./review.ts";

const MAX_QUOTED_LENGTH = 40;

const TYPE_NAMES: Record<string, string> = {
  array: "a list",
  boolean: "true or false",
  int: "a whole number",
  number: "a number",
  object: "an object",
  string: "a string",
};

type Code = "empty" | "not-json" | "wrong-shape" | "unsupported-version";

/** An answer or a report could not be read. */
export class ReviewSchemaError extends Error {
  override readonly name = "ReviewSchemaError";
  readonly code: Code;
  /** The field at fault, such as `findings[0].severity`; empty when it is the whole input. */
  readonly path: string;

  constructor(code: Code, message: string, options: ErrorOptions & { path?: string } = {}) {
    super(message, options);
    this.code = code;
    this.path = options.path ?? "";
  }
}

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

/** Parses JSON, and tells empty and cut-off text from other failures. */
function parseJson(text: string, subject: string): unknown {
  // `trim` removes a byte order mark too.
  const json = text.trim();
  if (json === "") throw new ReviewSchemaError("empty", `The ${subject} is empty.`);
  try {
    return JSON.parse(json);
  } catch (cause) {
    const problem = looksCutOff(json) ? "looks cut off: its JSON never closes" : "is not JSON";
    throw new ReviewSchemaError("not-json", `The ${subject} ${problem}.`, { cause });
  }
}

function looksCutOff(json: string): boolean {
  if (!json.startsWith("{")) return false;
  let depth = 0;
  let inString = false;
  for (let index = 0; index < json.length; index++) {
    const character = json[index];
    if (character === "\\") index++;
    else if (character === '"') inString = !inString;
    else if (!inString && character === "{") depth++;
    else if (!inString && character === "}" && --depth === 0) return false;
  }
  return true;
}

/** Returns the valid value, or throws an error that names the first field at fault. */
function validate<T>(schema: z.ZodMiniType<T>, value: unknown, subject: string): T {
  const result = schema.safeParse(value, { error: explain });
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  const path = z.core.toDotPath(issue?.path ?? []);
  throw new ReviewSchemaError(
    "wrong-shape",
    `The ${subject} has the wrong shape: ${path || "it"} ${issue?.message}.`,
    { path, cause: result.error },
  );
}

// zod/mini carries no messages of its own.
function explain(issue: z.core.$ZodRawIssue): string {
  if (issue.input === undefined) return "is missing";
  return `must be ${expectation(issue)}, not ${describe(issue.input)}`;
}

function expectation(issue: z.core.$ZodRawIssue): string {
  switch (issue.code) {
    case "invalid_type":
      return TYPE_NAMES[issue.expected] ?? issue.expected;
    case "invalid_value":
      return `${issue.values.length > 1 ? "one of " : ""}${issue.values.map(describe).join(", ")}`;
    case "too_small":
      return `at least ${issue.minimum}`;
    case "too_big":
      return `at most ${issue.maximum}`;
    case "invalid_format":
      return "an ISO 8601 time";
    default:
      return "valid";
  }
}

function describe(value: unknown): string {
  if (Array.isArray(value)) return "a list";
  if (typeof value === "object" && value !== null) return "an object";
  if (typeof value !== "string") return String(value);
  const long = value.length > MAX_QUOTED_LENGTH;
  return JSON.stringify(long ? `${value.slice(0, MAX_QUOTED_LENGTH)}…` : value);
}
