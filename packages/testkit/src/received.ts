// What the scripted model was sent, read back with none of the product's code.
import { builtInAnswer, reviewAnswer } from "./answers.ts";
import type { Machine } from "./machine.ts";

/** What the scripted Codex model received, or what the engine asked a reviewer function. */
type Request = { prompt: string };
type CodexRequest = Machine["codex"]["last"];

/** An added or removed line, or a stretch of a very long one. */
export interface SentLine {
  path: string;
  sign: string;
  number: number;
  text: string;
}

export function blockOf(name: string, { prompt }: Request): string {
  const nonce = /every block tagged (\w+)/.exec(prompt)?.[1];
  const [, rest = ""] = prompt.split(`<${name}-${nonce}>\n`);
  return rest.split(`\n</${name}-${nonce}>`)[0] ?? "";
}

/** Goes by each hunk's counts, so text that looks like a diff cannot mislead it. */
export function sentLines(request: Request): SentLine[] {
  const sent: SentLine[] = [];
  let [path, oldLine, oldLeft, newLine, newLeft] = ["", 0, 0, 0, 0];
  for (const line of blockOf("diff", request).split("\n")) {
    const [sign, text] = [line.charAt(0), line.slice(1)];
    if (sign === "\\") continue;
    if (oldLeft > 0 || newLeft > 0) {
      if (sign !== " ") sent.push({ path, sign, number: sign === "+" ? newLine : oldLine, text });
      if (sign !== "+") [oldLine, oldLeft] = [oldLine + 1, oldLeft - 1];
      if (sign !== "-") [newLine, newLeft] = [newLine + 1, newLeft - 1];
      continue;
    }
    path = /^(?:--- a|\+\+\+ b)\/(.*?)\t?$/.exec(line)?.[1] ?? path;
    const hunk = /^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/.exec(line);
    if (hunk)
      [oldLine = 0, oldLeft = 0, newLine = 0, newLeft = 0] = hunk
        .slice(1)
        .map((n) => Number(n ?? 1));
  }
  return sent;
}

export const sentPaths = (request: Request): string[] => [
  ...new Set(sentLines(request).map(({ path }) => path)),
];

/** Such as `["-old", "+new"]`. */
export const sentChanges = (request: Request): string[] =>
  sentLines(request).map(({ sign, text }) => sign + text);

/** An approval in the shape that the request asks for. */
export const approve = ({ body }: CodexRequest): { say: string } =>
  body.text?.format ? reviewAnswer() : builtInAnswer();

/** A medium finding on one line, in the shape that the request asks for. */
export const objectTo =
  (root: string, file: string, line: number = 1) =>
  ({ body }: CodexRequest): { say: string } =>
    body.text?.format
      ? reviewAnswer([{ file, line_start: line, line_end: line, severity: "medium" }])
      : builtInAnswer([{ title: "Wrong value", priority: 2, path: `${root}/${file}`, line }]);

/** `count` lines of 100 bytes, each of which is in no other file. */
export const linesOf = (name: string, count: number): string =>
  Array.from({ length: count }, (_, at) => `${`${name} ${at} `.padEnd(99, "x")}\n`).join("");

/** Files of 150 kB, each in a folder of its own, which take one part each. */
export const filesForParts = (count: number): Record<string, string> =>
  Object.fromEntries(
    Array.from({ length: count }, (_, at) => [`p${at + 1}/f.txt`, linesOf(`p${at + 1}`, 1500)]),
  );

/** The earlier findings in a prompt. */
export function offersIn(request: Request): Record<string, unknown>[] {
  const block = blockOf("earlier-findings", request);
  return block ? block.split("\n").map((line) => JSON.parse(line)) : [];
}
