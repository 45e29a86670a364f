import type { ZodMiniType } from "zod/mini";
import { parseLine } from "./lines.ts";

/** Each false start is read to its end, so without a limit the time could grow with the square. */
const MAX_FALSE_STARTS = 100;

/**
 * Returns the one JSON object in a model's answer that fits `schema`, whatever remark or code fence
 * is around it. If there are several it returns none, since one may be a draft or a quotation. So
 * it does if an object that is cut off comes later, since that may have been the real answer.
 */
export function findJsonBlock<Value>(
  answer: string,
  schema: ZodMiniType<Value>,
): Value | undefined {
  const found: Value[] = [];
  const opening = /\{\s*"\w+"\s*:/g;
  let falseStarts = 0;
  for (let match = opening.exec(answer); match; match = opening.exec(answer)) {
    const end = endOfObject(answer, match.index);
    if (end === undefined && found.length > 0) return undefined;
    const json = end && parseLine(answer.slice(match.index, end));
    if (end && json) {
      const { success, data } = schema.safeParse(json);
      if (success) found.push(data);
      opening.lastIndex = end;
    } else if (++falseStarts > MAX_FALSE_STARTS) return undefined;
  }
  return found.length === 1 ? found[0] : undefined;
}

function endOfObject(text: string, start: number): number | undefined {
  let [depth, isInString] = [0, false];
  for (let at = start; at < text.length; at++) {
    const character = text[at];
    if (character === "\\") at++;
    else if (character === '"') isInString = !isInString;
    else if (!isInString && character === "{") depth++;
    else if (!isInString && character === "}" && --depth === 0) return at + 1;
  }
  return undefined;
}
