import { reviewAnswer } from "@codex-cc/testkit";
import { expect, test } from "vitest";
import { setUp } from "../setup.ts";

const ALLOW_BASH = { args: ["--allowedTools", "Bash"] };
const bash = (command: string) => ({ tool: "Bash", input: { command } });
/** The two Stop hooks end in either order, and outside the terminal only one of them prints. */
const lastStop = ({ hooks }: { hooks: { event: string; stdout: string }[] }) =>
  hooks
    .filter(({ event }) => event === "Stop")
    .slice(-2)
    .map(({ stdout }) => stdout)
    .join("");

test("Claude is blocked, fixes the finding and is allowed to stop", async () => {
  const { machine, model, claude, json } = await setUp();
  await claude("/codex:setup --enable-review-gate");
  machine.claude.queue(
    bash("echo buggy > a.txt; git commit -qam wip"),
    { say: "All done." },
    bash("echo fixed > a.txt"),
    { say: "Fixed it." },
  );
  model.queue(reviewAnswer([{ title: "It is buggy" }]), reviewAnswer());
  const run = await claude("Change a.txt.", ALLOW_BASH);

  expect(model.requests[0]?.prompt).toContain("-one\n+buggy");
  expect(machine.claude.requests.at(-2)?.news).toContain("It is buggy");
  expect(model.last.prompt).toMatch(/-one\n\+fixed[^]*It is buggy[^]*Fixed it\./);
  expect(run.results).toEqual(["Fixed it."]);
  expect(JSON.parse(lastStop(run))).toEqual({
    systemMessage: expect.stringMatching(
      /^Codex approved the change \(1 file\)\.\n.*1 resolved[^]*It is buggy$/,
    ),
  });
  expect((await json(["reports"])).reports).toMatchObject([
    { verdict: "approve" },
    { verdict: "needs-attention" },
  ]);
});

test("Claude cannot turn the gate off through Bash; the user can, even if Claude then does nothing", async () => {
  const { machine, claude, json } = await setUp();
  await json(["setup", "--enable-review-gate"]);
  machine.claude.queue(bash("codex-cc setup --disable-review-gate"));
  await claude("Turn it off.", ALLOW_BASH);
  expect(machine.claude.last.toolResult).toMatchObject({
    isError: true,
    text: expect.stringContaining("user's decision"),
  });
  expect((await json(["setup"])).gate.enabled).toBe(true);

  machine.claude.queue({ say: "No." });
  await claude("/codex:setup --disable-review-gate");
  expect((await json(["setup"])).gate.enabled).toBe(false);
});

test("the review is put off while a background rescue writes, and covers its edits afterwards", async () => {
  const { machine, model, claude, json } = await setUp();
  await json(["setup", "--enable-review-gate", "--max-failures", "0"]);
  machine.claude.queue(bash("echo owed > b.txt"));
  model.queue({ say: "" });
  await claude("Leave some work unreviewed.", ALLOW_BASH);
  model.queue({ run: "sleep 3; echo codex > a.txt" }, { say: "Done." }, reviewAnswer());
  const run = await claude("/codex:rescue go");
  const messages = run.hooks
    .filter(({ event, stdout }) => event === "Stop" && stdout)
    .map(({ stdout }) => JSON.parse(stdout).systemMessage);
  expect(messages).toEqual([
    expect.stringContaining("put off"),
    "Codex approved the change (2 files).",
  ]);
});

test("a file that Claude writes in another repository with a gate is named once", async () => {
  const { machine, claude, json } = await setUp();
  const [gated, ungated] = ["gated", "ungated"].map((name) => machine.repository(undefined, name));
  await json(["setup", "--enable-review-gate"]);
  await json(["setup", "--enable-review-gate"], { cwd: gated!.root });
  const write = (file_path: string) => ({ tool: "Write", input: { file_path, content: "x\n" } });
  const refused = {
    tool: "Edit",
    input: { file_path: gated!.path("a.txt"), old_string: "none", new_string: "x" },
  };
  machine.claude.queue(write(gated!.path("é b.txt")), write(ungated!.path("b.txt")), refused);
  const args = ["--allowedTools", "Write,Edit", "--add-dir", machine.root];

  const run = await claude("Write them.", { args });
  expect(JSON.parse(lastStop(run)).systemMessage).toContain(`here: ${gated!.path("é b.txt")}. `);
  expect(lastStop(await claude("And now?", { args: ["--resume", run.sessionId] }))).toBe("");
});
