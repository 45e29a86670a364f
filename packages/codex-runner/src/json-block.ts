/**
 * Returns the one JSON object in a model's answer that has `key`, whatever remark or code fence is
 * around it. If there are several it returns none, since one may be a draft or a quotation. An
 * object that is cut off counts, and is returned as far as it goes.
 */
export function findJsonBlock(answer: string, key: string): string | undefined {
  const blocks = [];
  const opening = /\{\s*"/g;
  for (let match = opening.exec(answer); match; match = opening.exec(answer)) {
    opening.lastIndex = endOfObject(answer, match.index);
    const block = answer.slice(match.index, opening.lastIndex);
    if (block.includes(`"${key}"`)) blocks.push(block);
  }
  return blocks.length === 1 ? blocks[0] : undefined;
}

function endOfObject(text: string, start: number): number {
  let [depth, isInString] = [0, false];
  for (let at = start; at < text.length; at++) {
    const character = text[at];
    if (character === "\\") at++;
    else if (character === '"') isInString = !isInString;
    else if (!isInString && character === "{") depth++;
    else if (!isInString && character === "}" && --depth === 0) return at + 1;
  }
  return text.length;
}
