// The part of JSON Schema that OpenAI's structured outputs accept in strict mode.
import { unescape } from "node:querystring";
import { fieldsOf } from "../../state/read.ts";
import { quote } from "../../text/clip.ts";

const TYPES = new Set(["object", "array", "string", "number", "integer", "boolean", "null"]);
const FORMATS = "date-time time date duration email hostname ipv4 ipv6 uuid".split(" ");

const isText = (value: unknown) => typeof value === "string";
const isNumber = (value: unknown) => typeof value === "number";
const isFilledList = (value: unknown) => Array.isArray(value) && value.length > 0;
const isAnything = () => true;

/** Each keyword, and whether a value suits it. */
const KEYWORDS = new Map<string, (value: unknown) => boolean>([
  ["type", (value) => isFilledList([value].flat()) && [value].flat().every(isType)],
  ["required", (value) => Array.isArray(value) && value.every(isText)],
  ["pattern", isPattern],
  ["format", (value) => isText(value) && FORMATS.includes(value)],
  ...allowEach("properties $defs definitions items", isObject),
  ...allowEach("anyOf enum", isFilledList),
  ...allowEach("$ref $schema $id $comment title description", isText),
  ...allowEach("minimum maximum exclusiveMinimum exclusiveMaximum multipleOf", isNumber),
  ...allowEach("minLength maxLength minItems maxItems", isNumber),
  ...allowEach("additionalProperties const default examples deprecated", isAnything),
]);

const MAX_OBJECT_DEPTH = 10;
const MAX_DEPTH = 100;
const MAX_PROPERTIES = 5000;
const MAX_ENUM_VALUES = 1000;

export interface Violation {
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
  if (!isObject(schema)) return "a schema must be an object";
  const fields = fieldsOf(schema);
  for (const [keyword, value] of Object.entries(fields)) {
    const suits = KEYWORDS.get(keyword);
    if (keyword === "oneOf") return '"oneOf" is not supported. Use "anyOf"';
    if (!suits) return `${quote(keyword)} is not supported`;
    if (!suits(value)) return `the value of "${keyword}" is not valid`;
  }
  if (!["type", "anyOf", "$ref", "enum", "const"].some((keyword) => keyword in fields))
    return 'it needs a "type"';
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
    if (!isText($ref)) continue;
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
    if (isText($ref)) reached.add(unescape($ref));
    for (const at of Object.keys(fieldsOf(anyOf))) reached.add(`${each}/anyOf/${at}`);
  }
  return reached.has(place);
}

function allowEach(
  keywords: string,
  suits: (value: unknown) => boolean,
): [string, (value: unknown) => boolean][] {
  return keywords.split(" ").map((keyword) => [keyword, suits]);
}

function hasType(schema: unknown, type: string): boolean {
  return [fieldsOf(schema).type].flat().includes(type);
}

function isType(value: unknown): boolean {
  return isText(value) && TYPES.has(value);
}

function isObject(value: unknown): boolean {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function isPattern(value: unknown): boolean {
  try {
    return isText(value) && Boolean(new RegExp(value, "u"));
  } catch {
    return false;
  }
}
