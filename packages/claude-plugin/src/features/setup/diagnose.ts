import type { Installation, Login } from "@codex-cc/codex-runner";
import { SANDBOX_FIX } from "@codex-cc/codex-runner/internal";
import type { Unavailable } from "@codex-cc/git-snapshot";
import { CLAUDE_SANDBOX_FIX } from "../../runtime/claude-sandbox.ts";
import { oneLine } from "../../text/clip.ts";

export interface Observations {
  codex: Installation;
  nodeVersion: string;
  gitVersion: string | null;
  snapshotProblem?: Unavailable | undefined;
  home: string;
  /** Why the state folder cannot be written. */
  stateProblem: string | undefined;
  inClaudeSandbox: boolean;
}

export interface Check {
  name: string;
  status: string;
  /** Present when the check has found a problem. */
  nextStep?: string;
}

const INSTALL = "npm install --global @openai/codex@latest";
const LOG_IN =
  "Run `codex login` in a terminal, or set CODEX_API_KEY. Codex does not read OPENAI_API_KEY.";
const RUN_DOCTOR =
  "Run `codex doctor` to see why Codex's app server did not answer, and `codex login` if you have not logged in.";
const CORRECT_ENV_KEY =
  "In Codex's configuration, env_key must be the name of a variable that is set, not the key itself.";

const LOGINS: Record<Extract<Login, { kind: "ready" }>["via"], string> = {
  chatgpt: "ChatGPT account",
  "api-key": "saved API key",
  environment: "CODEX_API_KEY",
  provider: "custom provider",
};

export function diagnose(observations: Observations): Check[] {
  const { codex, nodeVersion, gitVersion, snapshotProblem, home, stateProblem, inClaudeSandbox } =
    observations;
  const freeHome = `Make ${home} writable and free some space, or set CODEX_CC_HOME to another folder.`;
  return [
    // First, because it causes most other problems.
    ...(inClaudeSandbox ? [failed("Claude Code sandbox", "on", CLAUDE_SANDBOX_FIX)] : []),
    ...checkCodex(codex),
    checkVersion("Node", nodeVersion, [20, 19]),
    checkVersion("Git", gitVersion, [2, 39]),
    ...checkWorkspace(snapshotProblem),
    stateProblem
      ? failed("State folder", `${home} cannot be written`, freeHome)
      : { name: "State folder", status: home },
  ];
}

function checkWorkspace(problem: Unavailable | undefined): Check[] {
  // The check of Git itself has said so already.
  if (!problem || problem.reason === "git-missing" || problem.reason === "git-too-old") return [];
  return [failed("Working tree", "no snapshot can be taken", problem.message)];
}

function checkCodex(codex: Installation): Check[] {
  if (codex.kind === "missing")
    return [failed("Codex", "not on PATH", `Install Codex: ${INSTALL}`)];
  if (codex.kind === "broken")
    return [
      failed("Codex", `cannot run: ${oneLine(codex.problem)}`, `Reinstall Codex: ${INSTALL}`),
    ];
  const { version, configProblem, sandboxProblem, accessProblem } = codex;
  if (!codex.supported)
    return [failed("Codex", `${version} is too old`, `Update Codex to 0.142 or later: ${INSTALL}`)];

  const installed = { name: "Codex", status: version };
  if (configProblem !== null) {
    const advice = "Correct Codex's configuration at the place named above, then run setup again.";
    return [installed, failed("Codex configuration", oneLine(configProblem, 400), advice)];
  }
  const sandbox =
    sandboxProblem === null
      ? { name: "Codex sandbox", status: "starts" }
      : failed("Codex sandbox", `cannot start: ${oneLine(sandboxProblem)}`, SANDBOX_FIX);
  const checks = [installed, checkLogin(codex.login), sandbox];
  if (!accessProblem) return checks;
  return [...checks, failed("Codex access", "reviews cannot run", oneLine(accessProblem, 600))];
}

function checkLogin(login: Login): Check {
  if (login.kind === "ready")
    return { name: "Login", status: `${LOGINS[login.via]} (not tried against the model)` };
  if (login.kind === "logged-out") return failed("Login", "not logged in", LOG_IN);
  if (login.kind !== "missing-key") return failed("Login", "could not be checked", RUN_DOCTOR);
  if (login.variable === null)
    return failed("Login", "the variable that env_key names is not set", CORRECT_ENV_KEY);
  const advice = `Set ${login.variable}, which holds the key of Codex's model provider.`;
  return failed("Login", `${login.variable} is not set`, advice);
}

function checkVersion(
  name: string,
  version: string | null,
  [major, minor]: [number, number],
): Check {
  const nextStep = `Install ${name} ${major}.${minor} or later.`;
  if (version === null) return failed(name, "not on PATH", nextStep);
  const [hasMajor = 0, hasMinor = 0] = version.split(".").map(Number);
  const isRecent = hasMajor > major || (hasMajor === major && hasMinor >= minor);
  return isRecent ? { name, status: version } : failed(name, `${version} is too old`, nextStep);
}

function failed(name: string, status: string, nextStep: string): Check {
  return { name, status, nextStep };
}
