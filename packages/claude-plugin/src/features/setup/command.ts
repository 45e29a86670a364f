import { inspectCodex } from "@codex-cc/codex-runner";
import type { Snapshot } from "@codex-cc/git-snapshot";
import { findOuterWorkspace, readGitVersion } from "@codex-cc/git-snapshot/internal/workspace";
import { findGate } from "../../config/find-gate.ts";
import {
  type Project,
  readProject,
  ROOT_INSTRUCTIONS,
  SETTINGS_FILE,
} from "../../config/project.ts";
import { resolveConfig } from "../../config/resolve.ts";
import { asShellWord, commandPrefix } from "../../options/suggest-command.ts";
import type { CommandSpec, Request } from "../../options/table.ts";
import { isInClaudeSandbox } from "../../runtime/claude-sandbox.ts";
import type { Context, Outcome } from "../../runtime/context.ts";
import { findStateProblem } from "../../state/home.ts";
import { launcherFile, saveLauncher } from "../../state/launcher.ts";
import { snapshotOf } from "../../state/snapshots.ts";
import { pathList } from "../../text/lists.ts";
import { type Check, diagnose } from "./diagnose.ts";
import { applyGateOptions } from "./gate-options.ts";
import type { SetupOptions } from "./options.ts";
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
  const inspected =
    snapshot?.kind === "tree" ? await inspectProject(workspace.root, snapshot, signal) : undefined;
  const installation = diagnose({
    codex,
    nodeVersion,
    gitVersion,
    snapshotProblem: snapshot?.kind === "unavailable" ? snapshot : undefined,
    home,
    stateProblem: findStateProblem(home),
    inClaudeSandbox: isInClaudeSandbox(env),
  });

  const checks = [...installation, ...(inspected?.checks ?? [])];
  const warnings = inspected?.warnings ?? [];
  const config = resolveConfig(context, workspace, inspected?.project.settings);
  const { max_parts: _parts, skip: _skip, ...gate } = config.settings;
  if (gate.enabled) saveLauncher(context);
  const ready = checks.every((check) => check.nextStep === undefined);
  const nextSteps = checks.flatMap((check) => check.nextStep ?? []);
  if (config.user.problem) nextSteps.push(config.user.problem);
  const report = {
    ready,
    notices: notice ? [notice] : [],
    warnings,
    next_steps: nextSteps,
    permission_rules: permissionRules(commands),
    status_line: {
      type: "command",
      command: `node ${asShellWord(launcherFile(env))} status`,
      refreshInterval: 2,
    },
  };
  const codexVersion = codex.kind === "installed" ? codex.version : null;
  return {
    json: {
      ...report,
      versions: { codex: codexVersion, node: nodeVersion, git: gitVersion },
      checks: checks.map(({ name, status, nextStep }) => ({ name, ok: !nextStep, status })),
      gate: { ...gate, workspace: workspace.root },
      settings: listSettings(config),
    },
    text: renderSetup({ ...report, checks, config, workspace: workspace.root }, commandPrefix(env)),
  };
}

/** The project's files as `HEAD` has them, and what the user should know of them and of uncommitted edits. */
async function inspectProject(
  root: string,
  { head, tree }: Pick<Snapshot, "head" | "tree">,
  signal: AbortSignal,
): Promise<{ project: Project; checks: Check[]; warnings: string[] }> {
  const [project, edited] = await Promise.all([
    readProject(root, head, signal),
    readProject(root, tree, signal),
  ]);
  const describe = ({ settings, rules, problems, warnings }: Project) =>
    JSON.stringify([settings, rules.instructions, problems, warnings]);
  const isEdited = describe(project) !== describe(edited);
  const { instructions } = project.rules;
  const given = instructions.flatMap(({ path, text }) => (text ? path : []));
  const others = given.filter((path) => path !== ROOT_INSTRUCTIONS);
  const checks: Check[] = [
    {
      name: ROOT_INSTRUCTIONS,
      status: given.includes(ROOT_INSTRUCTIONS) ? "given to every reviewer" : "none in HEAD",
    },
    ...(others.length > 0 ? [{ name: "Other rules", status: pathList(others, 5) }] : []),
    ...project.problems.map((problem) => ({
      name: "Project files",
      status: "one cannot be read, so review commands refuse to run",
      nextStep: `${problem} Commit a fix.`,
    })),
  ];
  const aboutEdits = [
    `Uncommitted edits to ${SETTINGS_FILE}, a REVIEW.md or an AGENTS.md apply once they are committed.`,
    ...[...edited.problems, ...edited.warnings].map((mistake) => `In the working tree: ${mistake}`),
  ];
  const unread = instructions.flatMap(({ problem }) => problem ?? []);
  return {
    project,
    checks,
    warnings: [...project.warnings, ...unread, ...(isEdited ? aboutEdits : [])],
  };
}

/** One pair for each command that Claude may start. A rule for all of `codex-cc` would cover undo too. */
function permissionRules(commands: CommandSpec[]): string[] {
  return commands
    .filter(({ slash }) => slash === "anyone")
    .flatMap(({ name }) => [`Skill(codex:${name})`, `Bash(codex-cc ${name} *)`]);
}
