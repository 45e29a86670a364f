import { expect, test } from "vitest";
import { findStrictViolation } from "../../../src/features/rescue/output-schema.ts";
import { setUp } from "../../setup.ts";

const object = (properties: object, more: object = {}) => ({
  type: "object",
  properties,
  required: Object.keys(properties),
  additionalProperties: false,
  ...more,
});
const nested = (levels: number): object =>
  object(levels === 1 ? {} : { in: { type: "array", items: nested(levels - 1) } });
const SCHEMA = object({ count: { type: "integer" } });

test("the model gets the schema, and an answer that fits is the output", async () => {
  const { model, repo, json } = await setUp();
  repo.write({
    "my schéma.json": `\ufeff${JSON.stringify(SCHEMA, null, 2).replaceAll("\n", "\r\n")}`,
  });
  for (const more of [[], ["--resume"]]) {
    model.queue({ say: '{"count": 3}' });
    const run = await json(["rescue", ...more, "--output-schema", "my schéma.json", "Count."]);
    expect([run.exitCode, run.output]).toEqual([0, { count: 3 }]);
    expect(model.last.body.text?.format?.schema).toEqual(SCHEMA);
  }
  expect(await json(["rescue", "x"])).not.toHaveProperty("output");
});

test.each(['{"count": "3"}', "Three."])("the answer %s is invalid-output", async (say) => {
  const { model, repo, json } = await setUp({ "s.json": JSON.stringify(SCHEMA) });
  model.queue({ run: "touch new" }, { say });
  expect(await json(["rescue", "--output-schema", "s.json", "Count."])).toMatchObject({
    exitCode: 1,
    error: { code: "invalid-output" },
    message: say,
    output: null,
    changes: [{ path: "new" }],
  });
  await json(["undo"]);
  expect(repo.git("status", "--short")).toBe("");
});

test("a schema that cannot be used is exit 2, and calls no model", async () => {
  const loose = object({ list: { type: "array", items: { type: "object" } } });
  const { model, json } = await setUp({ loose: JSON.stringify(loose), broken: "{", empty: "" });
  for (const [file, cause] of [
    ["loose", 'At #/properties/list/items: an object needs "additionalProperties": false.'],
    ["broken", "is not valid JSON"],
    ["empty", "is not valid JSON"],
    ["/dev/zero", "is over 4 MiB"],
  ]) {
    expect(await json(["rescue", "--output-schema", file!, "x"])).toMatchObject({
      exitCode: 2,
      error: { code: "usage", message: expect.stringContaining(cause!) },
    });
  }
  expect(model.requests).toEqual([]);
});

test.each([
  object({}),
  object({ a: { type: ["string", "null"], pattern: "^\\p{L}$", description: "x" } }),
  object({
    oneOf: {
      anyOf: [{ type: "integer", const: 1 }, { type: "string", enum: ["a"] }, { $ref: "#" }],
    },
  }),
  object({ a: { $ref: "#/$defs/a%20b~1c" } }, { $schema: "x", $defs: { "a b/c": SCHEMA } }),
  nested(10),
])("a strict schema passes: %#", (schema) => {
  expect(findStrictViolation(schema)).toBeUndefined();
});

test.each([
  [null, "#", "the root"],
  [{ type: "array", items: SCHEMA }, "#", "the root"],
  [{ ...SCHEMA, required: [] }, "#", '"count" must be in "required"'],
  [{ ...SCHEMA, required: ["count", "other"] }, "#", '"other" is required, but'],
  [{ ...SCHEMA, allOf: [] }, "#", '"allOf" is not supported'],
  [object({ a: { oneOf: [] } }), "#/properties/a", 'Use "anyOf"'],
  [object({ a: true }), "#/properties/a", "must be an object"],
  [object({ a: {} }), "#/properties/a", 'needs a "type"'],
  [object({ a: { enum: ["x"] } }), "#/properties/a", 'needs a "type"'],
  [object({ a: { const: 1 } }), "#/properties/a", 'needs a "type"'],
  [object({ a: { $ref: "#", description: "x" } }), "#/properties/a", 'remove "description"'],
  [object({ a: { type: "text" } }), "#/properties/a", '"type" is not valid'],
  [object({ a: { type: "string", pattern: "(" } }), "#/properties/a", '"pattern" is not valid'],
  [object({ a: { type: "string", format: "uri" } }), "#/properties/a", '"format" is not valid'],
  [object({ a: { anyOf: [{ $ref: "#/properties/a" }] } }), "#/properties/a/anyOf/0", "leads back"],
  [object({ a: { type: "array" } }), "#/properties/a", '"items"'],
  [object({ a: { $ref: "other.json" } }), "#/properties/a", "names no place"],
  [object({ a: { anyOf: [{ type: ["object"] }] } }), "#/properties/a/anyOf/0", "additional"],
  [object({}, { $defs: { d: { not: {} } } }), "#/$defs/d", '"not"'],
  [object({ a: { enum: Array.from({ length: 1001 }, (_, at) => at) } }), "#/properties/a", "1,000"],
  [nested(11), `#${"/properties/in/items".repeat(10)}`, "10 levels"],
])("a schema outside the subset is refused at its place: %#", (schema, place, problem) => {
  expect(findStrictViolation(schema)).toEqual({ place, problem: expect.stringContaining(problem) });
});
