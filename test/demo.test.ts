import { readFileSync } from "node:fs";
import { join } from "node:path";
import { checkout } from "@codex-cc/testkit";
import { hasTmux } from "@codex-cc/testkit/terminal";
import { useMachine } from "@codex-cc/testkit/vitest";
import { expect, test } from "vitest";

/** Finding ids are random. */
const withoutIds = (text: string) => text.replaceAll(/(?<=- |dismiss )\w{6}(?= \[)/g, "id");

test("the demo runs, and prints what the README shows", async () => {
  const machine = await useMachine();
  const args = ["--import=tsx", "--conditions=@codex-cc/source", "scripts/demo.ts"];
  const run = await machine.run("node", args, { cwd: checkout });
  expect(run).toMatchObject({ exitCode: 0, stderr: "" });
  const [, shown] = /^```text\n([^]*?)^```/m.exec(
    readFileSync(join(checkout, "README.md"), "utf8"),
  )!;
  expect(withoutIds(run.stdout)).toContain(hasTmux ? withoutIds(shown!) : "Without tmux");
});
