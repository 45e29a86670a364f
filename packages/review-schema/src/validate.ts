import type * as z from "zod/mini";
import { ReviewSchemaError } from "./error.ts";

const MAX_QUOTED_LENGTH = 40;

const TYPE_NAMES: Record<string, string> = {
  array: "a list",
  boolean: "true or false",
  int: "a whole number",
  number: "a number",
  object: "an object",
  string: "a string",
};

/** Returns the valid value, or throws an error that names the first field at fault. */
export function validate<T>(schema: z.ZodMiniType<T>, value: unknown, subject: string): T {
  const result = schema.safeParse(value, { error: explain });
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  const path = formatPath(issue?.path ?? []);
  throw new ReviewSchemaError(
    "wrong-shape",
    `The ${subject} has the wrong shape: ${path || "it"} ${issue?.message}.`,
    { path, cause: result.error },
  );
}

function formatPath(path: readonly PropertyKey[]): string {
  const steps = path.map((key) => (typeof key === "number" ? `[${key}]` : `.${String(key)}`));
  return steps.join("").replace(/^\./, "");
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
