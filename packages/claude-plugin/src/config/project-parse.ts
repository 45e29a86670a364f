// People type this file, so each mistake is given with its position and cause.
import {
  findNodeAtLocation,
  type Node,
  type ParseError,
  parseTree,
  printParseErrorCode,
} from "jsonc-parser";
import { oneLine, quote } from "../text/clip.ts";
import { nearestName } from "../text/suggest.ts";
import { PROJECT_KEYS, projectSchema, type ProjectSettings } from "./project-schema.ts";

/** Each message starts with a position, such as "line 3, column 5: ". */
export type ParsedSettings =
  | { kind: "settings"; settings: ProjectSettings; warnings: string[] }
  | { kind: "mistake"; message: string };

interface Key {
  /** Such as `gate.block_on`. */
  name: string;
  offset: number;
  isKnown: boolean;
}

const BACKSLASH = "a backslash in text must be doubled, and folders are separated by /";
const CAUSES: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  InvalidSymbol: 'this is neither a number nor a key or text in plain double quotes (")',
  PropertyNameExpected: "a key in double quotes is expected",
  ValueExpected: "a value is missing",
  ColonExpected: "a colon is missing after the key",
  CommaExpected: "a comma is missing before this",
  CloseBraceExpected: "a closing } is missing",
  CloseBracketExpected: "a closing ] is missing",
  EndOfFileExpected: "there is more after the end of the settings",
  InvalidCommentToken: "JSON allows no comments",
  UnexpectedEndOfString: "a closing quote is missing",
  InvalidEscapeCharacter: BACKSLASH,
  InvalidUnicode: BACKSLASH,
  InvalidCharacter: "this text has a tab or another control character",
};

export function parseSettings(text: string): ParsedSettings {
  const at = (offset: number, message: string) => `${positionOf(text, offset)}: ${message}`;
  const mistake = (offset: number, cause: string) =>
    ({ kind: "mistake", message: at(offset, `${cause}.`) }) as const;
  const errors: ParseError[] = [];
  let root;
  try {
    root = parseTree(text, errors, { disallowComments: true });
  } catch {
    // The parser calls itself for each bracket, and has no other way to fail.
    return mistake(0, "the brackets are nested too deeply");
  }
  if (errors[0]) return mistake(...explainSyntax(text, errors[0]));
  if (root?.type !== "object")
    return mistake(root?.offset ?? 0, "the settings must be an object, in { }");

  const keys = listKeys(root, "");
  const names = keys.flatMap(({ name, isKnown }) => (isKnown ? name : []));
  const repeated = names.find((name, index) => names.indexOf(name) < index);
  const last = keys.findLast(({ name, isKnown }) => isKnown && name === repeated);
  if (last) return mistake(last.offset, `${last.name} is given twice. Keep one`);

  const result = projectSchema.safeParse(JSON.parse(text));
  if (result.success) {
    const warnings = keys.flatMap(({ name, offset, isKnown }) =>
      isKnown ? [] : at(offset, explainUnknownKey(name)),
    );
    return { kind: "settings", settings: result.data, warnings };
  }
  const path = (result.error.issues[0]?.path ?? []) as (string | number)[];
  const { offset, length } = findNodeAtLocation(root, path) ?? root;
  const name = path.filter((step) => typeof step === "string").join(".");
  const given = oneLine(text.slice(offset, offset + length), 60);
  return mistake(offset, `${name} must be ${PROJECT_KEYS[name]?.expected}, not ${given}`);
}

function explainSyntax(
  text: string,
  { error, offset }: ParseError,
): [offset: number, cause: string] {
  const before = text.slice(0, offset).trimEnd();
  const next = text.charAt(offset);
  if (text.trim() === "") return [0, "the file is empty. Write {} for no settings"];
  if (before.endsWith(",") && /[}\]]/.test(next))
    return [before.length - 1, `JSON allows no comma before ${next}`];
  if (text.startsWith("<<<<<<<", offset)) return [offset, "a merge conflict is not resolved"];
  if (/[\s\p{C}]/u.test(next))
    return [offset, "this is an invisible character, and not a plain space"];
  return [offset, CAUSES[printParseErrorCode(error)] ?? "this is not valid JSON"];
}

function listKeys({ children = [] }: Node, prefix: string): Key[] {
  return children.flatMap(({ offset, children: [key, value] = [] }) => {
    const own = String(key?.value);
    const name = prefix + own;
    const isKnown = Object.hasOwn(PROJECT_KEYS, name) && !own.includes(".");
    const inner = name === "gate" && value?.type === "object" ? listKeys(value, "gate.") : [];
    return [{ name, offset, isKnown }, ...inner];
  });
}

function explainUnknownKey(name: string): string {
  const ignored = `the key ${quote(name)} is unknown, and was ignored.`;
  const lastOf = (key: string) => key.slice(key.lastIndexOf(".") + 1);
  if (lastOf(name) === "enabled")
    return `${ignored} This file cannot turn the gate on or off. CODEX_CC_GATE=on and the setup command can.`;
  const known = Object.keys(PROJECT_KEYS);
  const nearest = nearestName(lastOf(name), known.map(lastOf));
  if (!nearest) return `${ignored} The keys are ${known.join(", ")}.`;
  const isInGate = known.includes(`gate.${nearest}`);
  const where = isInGate ? ' inside "gate"' : name.startsWith("gate.") ? ' outside "gate"' : "";
  return `${ignored} Did you mean "${nearest}"${where}?`;
}

function positionOf(text: string, offset: number): string {
  const lines = text.slice(0, offset).split("\n");
  return `line ${lines.length}, column ${(lines.at(-1)?.length ?? 0) + 1}`;
}
