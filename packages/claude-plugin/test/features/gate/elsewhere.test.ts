import { appendFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { setUpGate } from "./setup.ts";

const line = (content: unknown) => `${JSON.stringify({ message: { content } })}\n`;
const talk = (bytes: number) => line("x".repeat(bytes));

/** A session whose transcript the test writes, beside another repository whose gate is on. */
async function setUpTwoRepositories() {
  const { machine, enable, stop } = await setUpGate();
  const other = machine.repository();
  other.write({ "far.txt": "one\n" });
  await enable(other.root);
  const transcript = join(machine.folder("transcripts", { "s.jsonl": "" }), "s.jsonl");
  const input = { file_path: join(other.root, "far.txt") };
  return {
    transcript,
    edit: line([{ type: "tool_use", id: "t", name: "Edit", input }]),
    stop: () => stop({ transcript_path: transcript }),
  };
}

const NAMES_THE_FILE = { systemMessage: expect.stringMatching(/^Not reviewed, .*far\.txt/) };

test.each([1000, 100_000])(
  "an edit in another repository is named once, after a turn of %i bytes",
  async (bytes) => {
    const { transcript, edit, stop } = await setUpTwoRepositories();
    appendFileSync(transcript, talk(bytes));
    expect(await stop()).toBeUndefined();
    appendFileSync(transcript, edit);
    expect(await stop()).toEqual(NAMES_THE_FILE);
    appendFileSync(transcript, edit);
    expect(await stop()).toBeUndefined();
  },
);

test("a transcript that shrinks and grows again is searched whole", async () => {
  const { transcript, edit, stop } = await setUpTwoRepositories();
  writeFileSync(transcript, talk(100_000));
  expect(await stop()).toBeUndefined();
  writeFileSync(transcript, talk(10));
  expect(await stop()).toBeUndefined();
  appendFileSync(transcript, edit + talk(100_000));
  expect(await stop()).toEqual(NAMES_THE_FILE);
});
