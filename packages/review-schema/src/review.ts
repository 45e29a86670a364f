import * as z from "zod/mini";
import { type Severity, severities } from "./severity.ts";

export type Verdict = "approve" | "needs-attention" | "not-reviewed";

/** One problem, as the reviewer states it. Nothing here has been checked against the code. */
export interface Finding {
  severity: Severity;
  title: string;
  body: string;
  file: string;
  /** Counted from 1. A model may still give 0, or an end before the start. */
  line_start: number;
  /** Inclusive. */
  line_end: number;
  /** From 0 to 1. */
  confidence: number;
  /** May be empty. */
  recommendation: string;
}

/** A reviewer's answer. */
export interface Review {
  verdict: Verdict;
  summary: string;
  findings: Finding[];
  next_steps: string[];
}

/** One schema for each field of `T`. */
type Shape<T> = { [Key in keyof T]: z.ZodMiniType<T[Key]> };

// The descriptions are read by the model as well as by people.
export const findingShape: Shape<Finding> = {
  severity: z.enum(severities).check(z.describe("How much harm it does if it ships.")),
  title: z.string().check(z.describe("The problem, in one line.")),
  body: z.string().check(z.describe("What goes wrong, when, and the evidence for it.")),
  file: z.string().check(z.describe("The file's path from the root of the repository.")),
  // No range: one bad line number should cost that finding its grounding, not void the answer.
  line_start: z.int().check(z.describe("The first line, from 1, in the file after the change.")),
  line_end: z.int().check(z.describe("The last line, inclusive. Keep the range short.")),
  confidence: z.number().check(z.gte(0), z.lte(1), z.describe("How likely it is to be real.")),
  recommendation: z.string().check(z.describe("A concrete fix, or an empty string.")),
};

export const reviewShape: Shape<Review> = {
  verdict: z
    .enum(["approve", "needs-attention", "not-reviewed"])
    .check(
      z.describe(
        "approve: nothing should stop the change. needs-attention: a finding should. not-reviewed: the change could not be read.",
      ),
    ),
  summary: z.string().check(z.describe("The reason for the verdict, in a few sentences.")),
  findings: z.array(z.object(findingShape)),
  next_steps: z.array(z.string()).check(z.describe("What to do next, most important first.")),
};

/** Validates an answer, and drops fields that it does not know. */
export const reviewSchema: z.ZodMiniType<Review> = z.object(reviewShape);
