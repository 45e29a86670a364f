import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { inspectCodex } from "@codex-cc/codex-runner";
import { COMMANDS } from "../arguments/commands.ts";
import type { Request } from "../arguments/options.ts";
import type { Context, Outcome } from "../context.ts";
import { findGate, isGateOffEverywhere } from "../gate/locate.ts";
import { renderSetup } from "../render/setup.ts";
import { diagnose } from "../setup/diagnose.ts";
import { applyGateOptions } from "../setup/gate-options.ts";
import { snapshotOf } from "../snapshots.ts";
import { readGateSettings } from "../store/gate-settings.ts";
import { attempt, discard, writePrivate } from "../store/write.ts";
import { findOuterWorkspace } from "../workspace.ts";

export async function setup({ options }: Request, context: Context): Promise<Outcome> {
  const { cwd, env, home, signal, nodeVersion } = context;
  const notice = applyGateOptions(context, options);
  const workspace = findGate(context) ?? findOuterWorkspace(cwd);
  const [codex, gitVersion, snapshot] = await Promise.all([
    inspectCodex({ cwd, env, signal }),
    readGitVersion(context),
    workspace.inGit ? snapshotOf(home, workspace.root, signal) : undefined,
  ]);
  const inClaudeSandbox = Boolean(env.SANDBOX_RUNTIME);
  const checks = diagnose({
    codex,
    nodeVersion,
    gitVersion,
    snapshotProblem: snapshot?.kind === "unavailable" ? snapshot : undefined,
    home,
    stateProblem: probeState(home),
    inClaudeSandbox,
  });

  const { settings, source, problem } = readGateSettings(home, workspace);
  const isOverridden = isGateOffEverywhere(env);
  const gate = {
    ...settings,
    enabled: settings.enabled && !isOverridden,
    workspace: workspace.root,
  };
  const ready = checks.every((check) => check.nextStep === undefined);
  const nextSteps = [
    ...checks.flatMap((check) => check.nextStep ?? []),
    ...(problem ? [problem] : []),
  ];
  const rules = permissionRules();
  return {
    json: {
      ready,
      versions: {
        codex: codex.kind === "installed" ? codex.version : null,
        node: nodeVersion,
        git: gitVersion,
      },
      checks: checks.map(({ name, status, nextStep }) => ({
        name,
        ok: nextStep === undefined,
        status,
      })),
      gate,
      notices: notice ? [notice] : [],
      next_steps: nextSteps,
      permission_rules: rules,
    },
    text: renderSetup({ ready, checks, nextSteps, notice, rules, gate, source, isOverridden }),
  };
}

async function readGitVersion({ env, signal }: Context): Promise<string | null> {
  try {
    const { stdout } = await promisify(execFile)("git", ["--version"], { env, signal });
    return /\d+\.\d+(\.\d+)?/.exec(stdout)?.[0] ?? null;
  } catch {
    return null;
  }
}

function probeState(home: string): string | undefined {
  const file = join(home, "probe");
  const problem = attempt(() => writePrivate(file, "probe"));
  discard(file);
  return problem;
}

/** One pair for each command that Claude may start. A rule for all of `codex-cc` would cover undo too. */
function permissionRules(): string[] {
  return Object.entries(COMMANDS)
    .filter(([, { slash }]) => slash === "anyone")
    .flatMap(([name]) => [`Skill(codex:${name})`, `Bash(codex-cc ${name} *)`]);
}
