// Each test starts from state that a release wrote, most of them from what `use-release.ts` made it write.
import { join } from "node:path";
import { Repository, reviewAnswer } from "@codex-cc/testkit";
import { sentChanges } from "@codex-cc/testkit/received";
import { useMachine } from "@codex-cc/testkit/vitest";
import { describe, expect, test } from "vitest";
import { unpack } from "./archive.ts";
import { FIXTURES, readFixture, RELEASES } from "./releases.ts";

// The state holds POSIX paths, modes and symbolic links.
describe.skipIf(process.platform === "win32").each(RELEASES)(
  "after an upgrade from %s",
  (release) => {
    const { rescued, talked, reviewed, followed } = readFixture(release, "printed.json");
    // It stored no tasks, patches, findings or receipts.
    const isFirst = release === "5666de9";

    async function upgrade(name: string) {
      const machine = await useMachine();
      unpack(machine, readFixture(release, "state.json"));
      const repo = new Repository(join(machine.root, name), machine.env);
      const cli = (args: string[]) =>
        machine.cli(args, { cwd: repo.root, env: { CLAUDE_CODE_SESSION_ID: name } });
      const json = async (command: string, ...args: string[]) =>
        JSON.parse((await cli([command, "--json", ...args])).stdout);
      const stop = async (input: object = {}) => {
        const fields = { session_id: name, cwd: repo.root, stop_hook_active: true, ...input };
        return JSON.parse((await machine.hook("stop", fields)).stdout || "{}");
      };
      return { model: machine.codex, repo, cli, json, stop };
    }

    test("its rescue is undone byte for byte, passing over the one that it undid itself", async () => {
      const { repo, json } = await upgrade("rescued");
      expect(await json("undo")).toMatchObject({ undoes: rescued.run, skipped: [] });
      expect(repo.sh("git status --short -z").split("\0")).toEqual([
        "?? link",
        "?? notes é.txt",
        "",
      ]);
      expect(repo.read("notes é.txt")).toBe("mine\r\n");
      expect(repo.sh("readlink link; ls -l notes* | cut -c1-10")).toBe("a.txt\n-rw-------");
    });

    test.runIf(isFirst)("its runs are listed with what they have", async () => {
      const { cli, json } = await upgrade("rescued");
      expect(await json("runs")).toMatchObject({
        runs: [
          { id: rescued.undo, kind: "undo", state: "finished", files: 1 },
          { kind: "rescue", state: "undone", files: 1 },
          { id: rescued.run, state: "ended", task: null, thread_id: null },
        ],
        warnings: [],
      });
      expect((await cli(["runs", rescued.run])).stdout).toMatch(/not stored[^]*- modified a\.txt/);
      expect(await cli(["runs", rescued.run, "--format", "patch"])).toMatchObject({
        exitCode: 1,
        stdout: "",
        stderr: expect.stringContaining("has no patch"),
      });
      expect(await (await upgrade("killed")).json("runs")).toMatchObject({
        runs: [{ state: "killed", files: null }],
      });
    });

    test.runIf(!isFirst)("its runs keep their tasks and patches", async () => {
      const { cli, json } = await upgrade("rescued");
      expect(await json("runs")).toMatchObject({
        runs: [
          { id: rescued.undo, kind: "undo", state: "finished", files: 1 },
          { kind: "rescue", state: "undone", task: "Edit again." },
          { id: rescued.run, state: "finished", task: "Edit." },
        ],
        warnings: [],
      });
      expect((await cli(["runs", rescued.run, "--format", "patch"])).stdout).toContain("+two\n");
    });

    test.runIf(!isFirst)("its findings, dismissals and receipts go on counting", async () => {
      const { model, repo, json } = await upgrade("followed");
      expect(await json("findings", "--all")).toMatchObject({ findings: followed, warnings: [] });
      repo.write({ open: "mended line\n" });
      model.queue(reviewAnswer());
      expect(await json("adversarial-review", "--incremental")).toMatchObject({
        coverage: ["earlier", "earlier", "reviewed", "earlier"].map((state) => ({ state })),
        resolved: [followed[0].id],
      });
      expect(model.requests.flatMap(sentChanges).join()).toMatch(/^(-open line,)?\+mended line$/);

      model.queue(reviewAnswer([{ title: "The dismissed one", file: "dismissed" }]));
      expect(await json("adversarial-review")).toMatchObject({
        verdict: "approve",
        findings: [{ status: "dismissed", dismissal_reason: "It is intended." }],
      });
    });

    test("its undo is reversed", async () => {
      const { repo, json } = await upgrade("rescued");
      expect(await json("undo", "--run", rescued.undo)).toMatchObject({ skipped: [] });
      expect(repo.read("a.txt")).toBe("three\n");
    });

    test("its killed rescue is undone, but only by force", async () => {
      const { repo, json } = await upgrade("killed");
      expect(await json("undo")).toMatchObject({ error: { code: "undo-refused" } });
      expect(await json("undo", "--force")).toMatchObject({ skipped: [] });
      expect(repo.sh("cat a.txt gone.txt .env")).toBe("mine\ngone\nsecret");
    });

    test.each([
      ["--resume", ["--resume"]],
      ["--resume in any session", ["--resume", "--any-session"]],
      ["--thread", ["--thread", talked.thread]],
    ])("its thread continues with %s, in its folder and with its model", async (_name, options) => {
      const { model, repo, json } = await upgrade("talked");
      expect(await json("rescue", ...options, "Go on.")).toMatchObject({
        thread_id: talked.thread,
        cwd: repo.path("sub"),
      });
      expect(model.last.history).toEqual(
        expect.arrayContaining(["The first task.", "The first answer.", "Go on."]),
      );
      expect(model.last.body).toMatchObject({ model: "chosen", reasoning: { effort: "low" } });
    });

    test("the line that it gave Claude still runs, and its conversation is still known", async () => {
      const { model, cli, json } = await upgrade("talked");
      expect((await cli(talked.line.split(" "))).exitCode).toBe(0);
      expect(model.last.prompt).toBe("The typed task.");
      expect(await json("transfer", "--dry-run")).toMatchObject({ messages: 1 });
    });

    test("its reports open whole: listed, alone and on the dashboard", async () => {
      const { cli, json } = await upgrade("reviewed");
      expect(await json("reports")).toMatchObject({ reports: reviewed, warnings: [] });
      for (const report of reviewed) expect(await json("reports", report.id)).toMatchObject(report);
      expect((await cli(["reports", reviewed.at(-1).id])).stdout).toContain("Built-in finding");
      const page = (await cli(["reports", "--format", "html"])).stdout;
      for (const title of ["Built-in finding", "Adversarial finding"])
        expect(page).toContain(title);
    });

    test.runIf(isFirst)("the findings of its reports get ids, and can be dismissed", async () => {
      const { json } = await upgrade("reviewed");
      const { findings } = await json("findings");
      const titles = findings.map(({ title }: { title: string }) => title);
      expect(titles).toEqual(expect.arrayContaining(["Built-in finding", "Adversarial finding"]));
      await json("dismiss", findings[0].id);
      expect((await json("findings")).findings).toEqual(findings.slice(1));
    });

    test("its gate carries on from its approval, with its model, its findings and its count", async () => {
      const { model, repo, stop } = await upgrade("gated");
      model.always(reviewAnswer([{ file: "b.txt" }]));
      repo.write({ "b.txt": "blocked line\nand another\n" });
      expect((await stop()).decision).toBe("block");
      expect(model.last.body.model).toBe("gatekeeper");
      expect(model.last.prompt).toContain("+blocked line");
      expect(model.last.prompt).toContain("Standing finding");
      expect(model.last.prompt).not.toContain("+approved line");
      const last = await stop();
      expect(last.systemMessage).toContain("b.txt");
      expect(last.decision).toBeUndefined();
    });

    test("the finding that its gate blocked on still blocks when a reviewer leaves it out", async () => {
      const { model, stop } = await upgrade("gated");
      model.always(reviewAnswer());
      expect(await stop()).toMatchObject({
        decision: "block",
        reason: expect.stringContaining("Standing finding"),
      });
    });

    test("its gate asks nothing about the work that it approved", async () => {
      const { model, repo, stop } = await upgrade("gated");
      repo.sh("rm b.txt");
      expect(await stop()).toEqual({});
      expect(model.requests).toEqual([]);
    });

    test("its gate reviews the commits made since a session started", async () => {
      const { model, repo, stop } = await upgrade("gated");
      model.always(reviewAnswer());
      repo.commit({ "c.txt": "committed line\n" });
      await stop({ session_id: "just started", stop_hook_active: false });
      expect(model.last.prompt).toContain("+committed line");
    });
  },
);

// The pinned state has only files of one line, so here the pinned plugin writes state for longer ones.
describe.skipIf(process.platform === "win32")("after a review by 01c8900", () => {
  /** It has reviewed an indented line that a branch adds, and reported `findings`. */
  async function reviewWithRelease(findings: object[]) {
    const machine = await useMachine({ nativeCodex: true });
    const text = Array.from({ length: 30 }, (_, at) => `  line ${at + 1}\n`).join("");
    const repo = machine.repository({ "a.txt": text });
    repo.sh(`mkdir ../old; tar -xzf '${join(FIXTURES, "01c8900", "plugin.tar.gz")}' -C ../old
      git switch -qc work; sed -i '15a\\    added' a.txt; git commit -qam Work`);
    const runWith =
      (plugin: string) =>
      async (command: string, ...args: string[]) => {
        const line = [join(plugin, "bin", "codex-cc"), command, "--json", ...args];
        return JSON.parse((await machine.run("node", line, { cwd: repo.root })).stdout);
      };
    const [released, json] = [
      runWith(join(machine.root, "old", "plugin")),
      runWith(machine.plugin),
    ];
    machine.codex.queue(reviewAnswer(findings));
    const report = await released("adversarial-review", "--base", "main");
    return { model: machine.codex, repo, released, json, report };
  }
  const REBASE =
    "git switch -q main; sed -i '1i theirs' a.txt; git commit -qam Theirs; git rebase -q main work";

  test.each([
    ["one more edit", "sed -i '25a more' a.txt", [["+more"]]],
    ["a rebase", REBASE, []],
    ["a rebase and one more edit", `${REBASE}; sed -i '25a more' a.txt`, [["+more"]]],
  ])("its receipt, which has no keys, still counts after %s", async (_name, script, sent) => {
    const { model, repo, json } = await reviewWithRelease([]);
    repo.sh(script);
    model.always(reviewAnswer());
    expect(await json("adversarial-review", "--base", "main", "--incremental")).toMatchObject({
      verdict: "approve",
    });
    expect(model.requests.slice(1).map(sentChanges)).toEqual(sent);
  });

  test("its dismissal of an indented line holds through a rebase and a rename, until the line is edited", async () => {
    const { repo, released, json, report } = await reviewWithRelease([
      { line_start: 16, line_end: 16 },
    ]);
    await released("dismiss", report.findings[0].id);
    const listAfter = async (script: string) => {
      repo.sh(script);
      return (await json("findings", "--all")).findings;
    };
    expect(await listAfter(`${REBASE}; git mv a.txt b.txt`)).toMatchObject([
      { status: "dismissed", file: "b.txt", line_start: 17 },
    ]);
    expect(await listAfter("sed -i s/added/edited/ b.txt")).toMatchObject([{ status: "open" }]);
  });
});
