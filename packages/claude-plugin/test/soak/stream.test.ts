import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { asClaude, setUp } from "../setup.ts";

test.skipIf(process.platform !== "linux").each([[["rescue", "x"]], [["review"]]])(
  "a 200 MB event stream and a 5 MB answer take %j under 200 MB",
  async (args) => {
    const { machine, repo } = await setUp();
    repo.write({ "a.txt": "two\n" });
    const PATH = machine.fakeCodex(`const { once } = require("events");
    const emit = async (event) => process.stdout.write(JSON.stringify(event) + "\\n") || once(process.stdout, "drain");
    const item = (fields) => emit({ type: "item.completed", item: { id: "i", ...fields } });
    const command = (output) => item({ type: "command_execution", command: "c", aggregated_output: output, exit_code: 0, status: "completed" });
    (async () => {
      await emit({ type: "thread.started", thread_id: "01a2adfc-d272-7732-a7ba-129720db6403" });
      for (let n = 0; n < 100; n++) await command("é line\\n".repeat(111_112));
      for (let n = 0; n < 50_000; n++) await command("x".repeat(2000));
      await item({ type: "agent_message", text: "word → ".repeat(560_000) + "END" });
      await emit({ type: "turn.completed" });
    })();`);
    const meter = join(machine.root, "meter.cjs");
    writeFileSync(
      meter,
      `const fs = require("fs"); process.on("exit", () => fs.writeFileSync("${meter}.out", fs.readFileSync("/proc/self/status")));`,
    );
    const run = await machine.run(
      "node",
      ["--require", meter, join(machine.plugin, "bin", "codex-cc"), ...args],
      { cwd: repo.root, env: { ...asClaude().env, PATH } },
    );

    expect(run.exitCode).toBe(0);
    expect(run.stdout.length + run.stderr.length).toBeLessThan(30_000);
    expect(
      readFileSync(/is in (.*)\]/.exec(run.stdout)![1]!, "utf8").includes(
        `${"word → ".repeat(560_000)}END`,
      ),
    ).toBe(true);
    const peakKilobytes = Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`${meter}.out`, "utf8"))![1]);
    expect(peakKilobytes * 1024).toBeLessThan(200e6);
  },
);
