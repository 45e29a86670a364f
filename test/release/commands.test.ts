import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Validator } from "@cfworker/json-schema";
import type { Machine } from "@codex-cc/testkit";
import { useMachine } from "@codex-cc/testkit/vitest";
import { describe, expect, test } from "vitest";
import { brokenFacts } from "./facts.ts";
import { readFixture, RELEASES } from "./releases.ts";
import { play } from "./scenarios.ts";

type Command = { isSlashCommand: boolean; options: string[] };
type FactsByCall = Record<string, string[]>;

describe.each(RELEASES)("a script written for %s", (release) => {
  test.each(Object.entries<Command>(readFixture(release, "commands.json")))(
    "can still give %s every option",
    async (command, { isSlashCommand, options }) => {
      const machine = await useMachine();
      // With --help, options are read but nothing runs. The unknown one shows that they are read.
      const refused = [];
      for (const args of [...withoutRepeats(options), ["--no-such-option"]]) {
        const { exitCode, stdout, stderr } = await machine.cli([command, ...args, "--help"]);
        if (exitCode !== 0) refused.push(stdout + stderr);
      }
      expect(refused).toEqual([expect.stringContaining("--no-such-option")]);
      expect(!isSlashCommand || (await canBeTyped(machine, command))).toBe(true);
    },
  );

  // The scenarios use a POSIX shell and signals.
  test
    .skipIf(process.platform === "win32")
    .each(Object.entries<FactsByCall>(readFixture(release, "outputs.json")))(
    "gets the same exit codes and JSON fields from %s",
    async (scenario, released) => {
      const outputs = await play(scenario, await useMachine());
      const broken = Object.entries(released).flatMap(([call, facts]) =>
        brokenFacts(facts, outputs[call]).map((fact) => `${call}: ${fact}`),
      );
      expect(broken).toEqual([]);

      const schema = new Validator(readFixture(release, "report.json"), "2020-12");
      const reports = Object.values(outputs).filter(({ stdout }) => "schema_version" in stdout);
      expect(reports.flatMap(({ stdout }) => schema.validate(stdout).errors)).toEqual([]);
    },
  );
});

/** Claude Code lists the command, and the hook is called for it and knows it. */
async function canBeTyped(machine: Machine, command: string): Promise<boolean> {
  const input = { command_name: `codex:${command}`, command_args: "--help" };
  const { hooks } = JSON.parse(readFileSync(join(machine.plugin, "hooks", "hooks.json"), "utf8"));
  return (
    existsSync(join(machine.plugin, "commands", `${command}.md`)) &&
    hooks.UserPromptExpansion.some(({ matcher }: any) => input.command_name.match(matcher)) &&
    (await machine.hook("typed-command", input)).stdout.includes("--json")
  );
}

/** Deals options into as few lists as can be, none of which gives one option two values. */
function withoutRepeats(options: string[]): string[][] {
  const lists: string[][] = [];
  const seen = new Map<string, number>();
  for (const option of options) {
    const name = option.split("=")[0]!;
    const at = seen.get(name) ?? 0;
    (lists[at] ??= []).push(option);
    seen.set(name, at + 1);
  }
  return lists;
}
