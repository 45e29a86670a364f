import { readFileSync } from "node:fs";
import { join } from "node:path";
import { checkout, type Machine, writeFiles } from "@codex-cc/testkit";

/** What the first example in each library's README prints when it works. */
export const EXAMPLE_OUTPUT = {
  "git-snapshot": /^added snapshot-example\.txt\ntrue\n$/,
  "codex-runner": /^Done\.\nDone\. \{ inputTokens: 100,/,
  "review-schema": /^error return total \/ list\.length;\n$/,
  "transcript-import": /^codex resume [\da-f-]{36}\n$/,
};

export type Library = keyof typeof EXAMPLE_OUTPUT;

export const LIBRARIES = Object.keys(EXAMPLE_OUTPUT) as Library[];

/** Runs that example, as written, from a folder in which the library is installed. */
export async function runExample(
  machine: Machine,
  library: Library,
  consumer: string,
  nodeOptions: string[] = [],
): Promise<string> {
  const readme = readFileSync(join(checkout, "packages", library, "README.md"), "utf8");
  const cwd = machine.repository(undefined, `example-${library}`).root;
  writeFiles(consumer, {
    [`${library}.mjs`]: /^```js\n(.*?)^```/ms.exec(readme)?.[1] ?? "",
  });
  const args = [...nodeOptions, join(consumer, `${library}.mjs`), machine.transcript(cwd)];
  const { stdout, stderr } = await machine.run("node", args, { cwd });
  return stdout + stderr;
}
