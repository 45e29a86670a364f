export const MAX_LINE_BYTES: number = 16 * 1024 * 1024;

/**
 * Yields each line of a byte stream, or `null` in place of one over 16 MiB. Only `\n` ends a line:
 * Codex writes U+2028 unescaped inside JSON strings, and `node:readline` splits on it.
 */
export async function* readLines(stream: AsyncIterable<Buffer>): AsyncGenerator<string | null> {
  let parts: Buffer[] = [];
  let size = 0;
  const add = (part: Buffer) => {
    size += part.length;
    if (size > MAX_LINE_BYTES) parts = [];
    else parts.push(part);
  };
  const take = () => {
    const line = size > MAX_LINE_BYTES ? null : Buffer.concat(parts).toString();
    [parts, size] = [[], 0];
    return line;
  };

  for await (const chunk of stream) {
    let start = 0;
    for (let end = chunk.indexOf(10); end !== -1; end = chunk.indexOf(10, start)) {
      add(chunk.subarray(start, end));
      yield take();
      start = end + 1;
    }
    add(chunk.subarray(start));
  }
  if (size > 0) yield take();
}

/** The value of a JSON line, or `undefined` for anything else that a program printed. */
export function parseLine(line: string | null): unknown {
  try {
    return JSON.parse(line ?? "");
  } catch {
    return undefined;
  }
}
