import { expect, test } from "vitest";
import * as z from "zod/mini";
import { reportSchema, reviewOutputSchema, reviewSchema } from "../src/index.ts";

// To write the files again after a change: pnpm test:all review-schema/test/schemas --update
test.each([
  ["review", z.toJSONSchema(reviewSchema, { io: "input" })],
  ["report", z.toJSONSchema(reportSchema, { io: "input" })],
  ["review-output", reviewOutputSchema()],
])("schemas/%s.json is current", async (name, schema) => {
  await expect(`${JSON.stringify(schema, null, 2)}\n`).toMatchFileSnapshot(
    `../schemas/${name}.json`,
  );
});
