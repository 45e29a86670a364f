// Reads `--output-schema`, which must keep to what OpenAI's structured outputs accept in strict mode.
import { createReadStream } from "node:fs";
import { unescape } from "node:querystring";
import * as z from "zod/mini";
import { readText } from "../../options/prompt.ts";
import { messageOf, refusal } from "../../runtime/failure.ts";
import { fieldsOf } from "../../state/read.ts";
import { oneLine, quote } from "../../text/clip.ts";

const jsonType = z.enum(["object", "array", "string", "number", "integer", "boolean", "null"]);
const jsonObject = z.looseObject({});
const filled = z.minLength(1);

/** Each keyword, and the values that it may have. */
const KEYWORDS = new Map<string, z.ZodMiniType>([
  ["type", z.union([jsonType, z.array(jsonType).check(filled)])],
  ["required", z.array(z.string())],
  ["pattern", z.string().check(z.refine(isPattern))],
  ["format", z.enum("date-time time date duration email hostname ipv4 ipv6 uuid".split(" "))],
  ...allowEach("properties $defs definitions items", jsonObject),
  ...allowEach("anyOf enum", z.array(z.unknown()).check(filled)),
  ...allowEach("$ref $schema $id $comment title description", z.string()),
  ...allowEach("minimum maximum exclusiveMinimum exclusiveMaximum multipleOf", z.number()),
  ...allowEach("minLength maxLength minItems maxItems", z.number()),
  ...allowEach("additionalProperties const default examples deprecated", z.unknown()),
]);

const MAX_OBJECT_DEPTH = 10;
const MAX_DEPTH = 100;
const MAX_PROPERTIES = 5000;
const MAX_ENUM_VALUES = 1000;

interface Violation {
  /** A JSON pointer, such as `#/properties/name`. */
  place: string;
  problem: string;
}

interface Subschema {
  place: string;
  schema: unknown;
  /** How many schemas lie around it, and how many of those are objects. */
  depth: number;
  objectDepth: number;
}

/** Codex passes any schema on, and only the API refuses one, so it is checked before Codex starts. */
export async function readOutputSchema(
  file: string,
  signal: AbortSignal,
): Promise<Record<string, unknown>> {
  const name = `The output schema ${file}`;
  const text = await readText(createReadStream(file), name, signal);
  if (text === undefined) throw refusal(`${name} is over 4 MiB. Check the path.`);
  let schema: unknown;
  try {
    schema = JSON.parse(text);
  } catch (error) {
    throw refusal(`${name} is not valid JSON: ${oneLine(messageOf(error))}.`);
  }
  const violation = findStrictViolation(schema);
  if (!violation) return fieldsOf(schema);
  throw refusal(
    `${name} is outside the strict subset of JSON Schema that Codex needs. At ${oneLine(violation.place, 200)}: ${violation.problem}.`,
  );
}

/** The outermost place at which the schema leaves the subset, if there is one. */
export function findStrictViolation(root: unknown): Violation | undefined {
  if (fieldsOf(root).type !== "object" || fieldsOf(root).anyOf)
    return { place: "#", problem: 'the root must have "type": "object", and no "anyOf"' };
  const all: Subschema[] = [{ place: "#", schema: root, depth: 0, objectDepth: 0 }];
  let [properties, enumValues] = [0, 0];
  // The list grows as it is walked.
  for (const each of all) {
    const fields = fieldsOf(each.schema);
    properties += Object.keys(fieldsOf(fields.properties)).length;
    enumValues += Object.keys(fieldsOf(fields.enum)).length;
    const problem =
      properties > MAX_PROPERTIES || enumValues > MAX_ENUM_VALUES
        ? "the schema has more than 5,000 properties or 1,000 enum values"
        : findProblem(each);
    if (problem) return { place: each.place, problem };
    for (const child of listChildren(each)) all.push(child);
  }
  return findBrokenReference(all);
}

function findProblem({ schema, depth, objectDepth }: Subschema): string | undefined {
  if (!jsonObject.safeParse(schema).success) return "a schema must be an object";
  const fields = fieldsOf(schema);
  for (const [keyword, value] of Object.entries(fields)) {
    const values = KEYWORDS.get(keyword);
    if (keyword === "oneOf") return '"oneOf" is not supported. Use "anyOf"';
    if (!values) return `${quote(keyword)} is not supported`;
    if (!values.safeParse(value).success) return `the value of "${keyword}" is not valid`;
  }
  if (!["type", "anyOf", "$ref"].some((keyword) => keyword in fields)) return 'it needs a "type"';
  const besideReference = "$ref" in fields && Object.keys(fields).find((key) => key !== "$ref");
  if (besideReference) return `"$ref" must stand alone. Move or remove "${besideReference}"`;
  if (depth >= MAX_DEPTH || (hasType(schema, "object") && objectDepth >= MAX_OBJECT_DEPTH))
    return `it is nested too deeply. Objects may have ${MAX_OBJECT_DEPTH} levels`;
  if (hasType(schema, "array") && !fields.items) return 'an array needs "items"';
  return hasType(schema, "object") ? findObjectProblem(fields) : undefined;
}

function findObjectProblem(fields: Record<string, unknown>): string | undefined {
  if (fields.additionalProperties !== false) return 'an object needs "additionalProperties": false';
  const names = new Set(Object.keys(fieldsOf(fields.properties)));
  const required = new Set([fields.required ?? []].flat().map(String));
  const optional = [...names].find((name) => !required.has(name));
  if (optional !== undefined)
    return `${quote(optional)} must be in "required". To make it optional, let it be null`;
  const unknown = [...required].find((name) => !names.has(name));
  return unknown === undefined ? undefined : `${quote(unknown)} is required, but is no property`;
}

function listChildren({ place, schema, depth, objectDepth }: Subschema): Subschema[] {
  const fields = fieldsOf(schema);
  const under = (keyword: string, objects: number) =>
    Object.entries(fieldsOf(fields[keyword])).map(([name, child]) => ({
      place: `${place}/${keyword}/${name.replaceAll("~", "~0").replaceAll("/", "~1")}`,
      schema: child,
      depth: depth + 1,
      objectDepth: objects,
    }));
  const items = { place: `${place}/items`, schema: fields.items, depth: depth + 1, objectDepth };
  return [
    ...under("properties", objectDepth + 1),
    ...(fields.items ? [items] : []),
    ...under("anyOf", objectDepth),
    ...under("$defs", 0),
    ...under("definitions", 0),
  ];
}

function findBrokenReference(all: Subschema[]): Violation | undefined {
  const schemas = new Map(all.map(({ place, schema }) => [place, fieldsOf(schema)]));
  for (const [place, { $ref }] of schemas) {
    if (typeof $ref !== "string") continue;
    if (!schemas.has(unescape($ref)))
      return { place, problem: `"$ref" ${quote($ref)} names no place in this file` };
    if (leadsBackTo(place, unescape($ref), schemas))
      return { place, problem: '"$ref" leads back here with no object or array in between' };
  }
  return undefined;
}

/** Checking an answer against such a schema would never end. */
function leadsBackTo(
  place: string,
  start: string,
  schemas: Map<string, Record<string, unknown>>,
): boolean {
  // The set grows as it is walked.
  const reached = new Set([start]);
  for (const each of reached) {
    const { $ref, anyOf } = schemas.get(each) ?? {};
    if (typeof $ref === "string") reached.add(unescape($ref));
    for (const at of Object.keys(fieldsOf(anyOf))) reached.add(`${each}/anyOf/${at}`);
  }
  return reached.has(place);
}

function allowEach(keywords: string, values: z.ZodMiniType): [string, z.ZodMiniType][] {
  return keywords.split(" ").map((keyword) => [keyword, values]);
}

function hasType(schema: unknown, type: string): boolean {
  return [fieldsOf(schema).type].flat().includes(type);
}

function isPattern(value: string): boolean {
  try {
    return Boolean(new RegExp(value, "u"));
  } catch {
    return false;
  }
}
