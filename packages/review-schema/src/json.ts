import { ReviewSchemaError } from "./error.ts";

/** Parses JSON, and tells empty and cut-off text from other failures. */
export function parseJson(text: string, subject: string): unknown {
  // `trim` removes a byte order mark too.
  const json = text.trim();
  if (json === "") throw new ReviewSchemaError("empty", `The ${subject} is empty.`);
  try {
    return JSON.parse(json);
  } catch (cause) {
    const problem = looksCutOff(json) ? "looks cut off: its JSON never closes" : "is not JSON";
    throw new ReviewSchemaError("not-json", `The ${subject} ${problem}.`, { cause });
  }
}

function looksCutOff(json: string): boolean {
  if (!json.startsWith("{")) return false;
  let depth = 0;
  let inString = false;
  for (let index = 0; index < json.length; index++) {
    const character = json[index];
    if (character === "\\") index++;
    else if (character === '"') inString = !inString;
    else if (!inString && character === "{") depth++;
    else if (!inString && character === "}" && --depth === 0) return false;
  }
  return true;
}
