// What is found out before any model is called.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Case } from "./case.ts";
import { BUNDLE, runCodexCc } from "./codex-cc.ts";
import { withProject } from "./project.ts";
import { Refusal } from "./refusal.ts";
import { hash, type Trial } from "./trials.ts";

/** Returns Codex's version, or refuses with what `codex-cc setup` says is missing. */
export async function requireCodex(sample: Case, signal: AbortSignal): Promise<string> {
  const setup = await runJson<{ next_steps: string[]; versions: { codex: string } }>(
    ["setup"],
    sample,
    signal,
  );
  if (setup.next_steps.length === 0) return setup.versions.codex;
  const steps = setup.next_steps.map((step) => `- ${step}`).join("\n");
  throw new Refusal(
    `The evaluation calls a real model, so it needs a working Codex with a login. Nothing was spent.\n\n${steps}`,
  );
}

export function hashBundle(): string {
  const names = readdirSync(BUNDLE).toSorted();
  return hash(Buffer.concat(names.map((name) => readFileSync(join(BUNDLE, name)))));
}

/** Our reviewers run Codex once for each part of a large change. */
export async function countModelCalls(trials: Trial[], signal: AbortSignal): Promise<number> {
  const split = trials.filter(
    (trial) => trial.case.group === "buried" && trial.reviewer !== "plain",
  );
  let calls = trials.length - split.length;
  for (const each of new Set(split.map((trial) => trial.case))) {
    const { parts } = await runJson<{ parts: unknown[] }>(["review", "--dry-run"], each, signal);
    calls += parts.length * split.filter((trial) => trial.case === each).length;
  }
  return calls;
}

async function runJson<Json>(args: string[], on: Case, signal: AbortSignal): Promise<Json> {
  const { stdout } = await withProject(on, "twin", (project) =>
    runCodexCc([...args, "--json"], project, { signal }),
  );
  signal.throwIfAborted();
  const json = JSON.parse(stdout) as Json & { error?: { message: string } };
  if (json.error) throw new Refusal(json.error.message);
  return json;
}
