function parseLine(line, number) {
  try {
    return JSON.parse(line);
  } catch (cause) {
    throw new SyntaxError(`Line ${number} is not valid JSON`, { cause });
  }
}

async function* readLines(chunks) {
  const decoder = new TextDecoder();
  let partial = "";
  for await (const chunk of chunks) {
    const pieces = decoder.decode(chunk, { stream: true }).split("\n");
    pieces[0] = partial + pieces[0];
    partial = pieces.pop();
    yield* pieces;
  }
  yield partial + decoder.decode();
}

/** Yields the records of UTF-8 NDJSON from an async iterable of byte chunks, skipping blank lines. */
export async function* readRecords(chunks) {
  let number = 0;
  for await (const line of readLines(chunks)) {
    number += 1;
    if (line.trim() !== "") yield parseLine(line, number);
  }
}
