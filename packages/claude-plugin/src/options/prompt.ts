import { isUtf8 } from "node:buffer";
import { createReadStream } from "node:fs";
import { addAbortSignal, type Readable } from "node:stream";
import { messageOf, refusal } from "../runtime/failure.ts";
import type { PromptFileOption } from "./common.ts";
import type { Request } from "./table.ts";
import { MAX_TEXT_CHARACTERS, tooLongMessage } from "./validate.ts";

// Four bytes for each character, and a byte order mark.
const MAX_BYTES = MAX_TEXT_CHARACTERS * 4 + 3;

/** The request's text, and after a blank line the contents of its `--prompt-file`. */
export async function readPrompt(
  { options, text }: Request<PromptFileOption>,
  stdin: () => Readable,
  signal: AbortSignal,
): Promise<string> {
  const file = options["prompt-file"];
  if (file === undefined) return text;
  const name = file === "-" ? "The prompt on stdin" : `The prompt file ${file}`;
  const contents = await readText(file === "-" ? stdin() : createReadStream(file), name, signal);
  if (contents === undefined) throw refusal(tooLongMessage(name));
  if (contents.trim() === "") throw refusal(`${name} is empty. Write the text there first.`);
  return text.trim() === "" ? contents : `${text.trimEnd()}\n\n${contents}`;
}

/** Returns `undefined` for more than the longest prompt. `name` starts the message of a refusal. */
export async function readText(
  stream: Readable,
  name: string,
  signal: AbortSignal,
): Promise<string | undefined> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of addAbortSignal(signal, stream) as AsyncIterable<Buffer>) {
      size += chunk.length;
      if (size > MAX_BYTES) return undefined;
      chunks.push(chunk);
    }
  } catch (error) {
    throw refusal(`${name} cannot be read: ${messageOf(error)}.`);
  }
  const bytes = Buffer.concat(chunks);
  if (isUtf8(bytes)) return new TextDecoder().decode(bytes);
  throw refusal(`${name} is not UTF-8 text. Save it as UTF-8, or convert it with iconv.`);
}
