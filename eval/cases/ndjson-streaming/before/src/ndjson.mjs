function parseLine(line, number) {
  try {
    return JSON.parse(line);
  } catch (cause) {
    throw new SyntaxError(`Line ${number} is not valid JSON`, { cause });
  }
}

/** Parses UTF-8 NDJSON from an async iterable of byte chunks. Blank lines are skipped. */
export async function readRecords(chunks) {
  const received = [];
  for await (const chunk of chunks) received.push(chunk);
  const lines = new TextDecoder().decode(Buffer.concat(received)).split("\n");
  const records = [];
  for (const [index, line] of lines.entries()) {
    if (line.trim() !== "") records.push(parseLine(line, index + 1));
  }
  return records;
}
