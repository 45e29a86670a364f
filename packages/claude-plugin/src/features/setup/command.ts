import { inspectCodex } from "@codex-cc/codex-runner";
import { findOuterWorkspace, readGitVersion } from "@codex-cc/git-snapshot/internal/workspace";
import { findGate } from "../../config/find-gate.ts";
import { resolveConfig } from "../../config/resolve.ts";
import { commandPrefix } from "../../options/suggest-command.ts";
import type { CommandSpec, Request } from "../../options/table.ts";
import { isInClaudeSandbox } from "../../runtime/claude-sandbox.ts";
import type { Context, Outcome } from "../../runtime/context.ts";
import { findStateProblem } from "../../state/home.ts";
import { snapshotOf } from "../../state/snapshots.ts";
import { diagnose } from "./diagnose.ts";
import { applyGateOptions } from "./gate-options.ts";
import type { SetupOptions } from "./options.ts";
import { inspectProject } from "./project.ts";
import { listSettings, renderSetup } from "./wording.ts";

export async function setup(
  { options }: Request<SetupOptions>,
  context: Context,
  commands: CommandSpec[],
): Promise<Outcome> {
  const { cwd, env, home, signal, nodeVersion } = context;
  const notice = applyGateOptions(context, options);
  const workspace = findGate(context) ?? findOuterWorkspace(cwd);
  const [codex, gitVersion, snapshot] = await Promise.all([
    inspectCodex({ cwd, env, signal }),
    readGitVersion(cwd, { env, signal }),
    workspace.inGit ? snapshotOf(home, workspace.root, signal) : undefined,
  ]);
  const inClaudeSandbox = isInClaudeSandbox(env);
  const inspected =
    snapshot?.kind === "tree" ? await inspectProject(workspace.root, snapshot, signal) : undefined;
  const installation = diagnose({
    codex,
    nodeVersion,
    gitVersion,
    snapshotProblem: snapshot?.kind === "unavailable" ? snapshot : undefined,
    home,
    stateProblem: findStateProblem(home),
    inClaudeSandbox,
  });

  const checks = [...installation, ...(inspected?.checks ?? [])];
  const warnings = inspected?.warnings ?? [];
  const config = resolveConfig(context, workspace, inspected?.project.settings);
  const { max_parts: _parts, skip: _skip, ...gate } = config.settings;
  const ready = checks.every((check) => check.nextStep === undefined);
  const nextSteps = [
    ...checks.flatMap((check) => check.nextStep ?? []),
    ...(config.user.problem ? [config.user.problem] : []),
  ];
  const rules = permissionRules(commands);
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
      gate: { ...gate, workspace: workspace.root },
      settings: listSettings(config),
      notices: notice ? [notice] : [],
      warnings,
      next_steps: nextSteps,
      permission_rules: rules,
    },
    text: renderSetup({
      ready,
      checks,
      nextSteps,
      notice,
      warnings,
      rules,
      config,
      workspace: workspace.root,
      prefix: commandPrefix(context.env),
    }),
  };
}

/** One pair for each command that Claude may start. A rule for all of `codex-cc` would cover undo too. */
function permissionRules(commands: CommandSpec[]): string[] {
  return commands
    .filter(({ slash }) => slash === "anyone")
    .flatMap(({ name }) => [`Skill(codex:${name})`, `Bash(codex-cc ${name} *)`]);
}
