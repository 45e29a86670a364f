import { expect, test } from "vitest";
import { reviewOutputSchema } from "../src/index.ts";
import { finding, review } from "./examples.ts";

// Codex passes any schema on, so a keyword outside the subset would fail only against the real API.
const KEYWORDS: Record<string, string[]> = {
  object: ["properties", "required", "additionalProperties"],
  array: ["items"],
  string: ["enum"],
  integer: ["minimum", "maximum"],
  number: ["minimum", "maximum"],
};

function nodes(schema: any): any[] {
  const children = schema.items ? [schema.items] : Object.values(schema.properties ?? {});
  return [schema, ...children.flatMap(nodes)];
}

test("uses only keywords of strict structured output", () => {
  for (const node of nodes(reviewOutputSchema())) {
    expect(Object.keys(KEYWORDS)).toContain(node.type);
    expect(["type", "description", ...KEYWORDS[node.type]!]).toEqual(
      expect.arrayContaining(Object.keys(node)),
    );
  }
});

test("requires every field of the answer and allows no other", () => {
  const objects = nodes(reviewOutputSchema()).filter((node) => node.type === "object");
  expect(objects.map((node) => node.required)).toEqual([Object.keys(review), Object.keys(finding)]);
  for (const node of objects) {
    expect(Object.keys(node.properties)).toEqual(node.required);
    expect(node.additionalProperties).toBe(false);
  }
});
