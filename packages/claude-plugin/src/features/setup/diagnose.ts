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

const LOGINS: Record<Extract<Login, { kind: "ready" }>["via"], string> = {
  chatgpt: "ChatGPT account",
  "api-key": "saved API key",
  environment: "CODEX_API_KEY",
  provider: "custom provider",
};

export function diagnose(observations: Observations): Check[] {
  const { codex, nodeVersion, gitVersion, snapshotProblem, home, stateProblem, inClaudeSandbox } =
    observations;
  return [
    // First, because it causes most other problems.
    ...(inClaudeSandbox
      ? [{ name: "Claude Code sandbox", status: "on", nextStep: CLAUDE_SANDBOX_FIX }]
      : []),
    ...checkCodex(codex),
    checkVersion("Node", nodeVersion, [20, 19]),
    checkVersion("Git", gitVersion, [2, 39]),
    ...checkWorkspace(snapshotProblem),
    stateProblem
      ? {
          name: "State folder",
          status: `${home} cannot be written`,
          nextStep: `Make ${home} writable and free some space, or set CODEX_CC_HOME to another folder.`,
        }
      : { name: "State folder", status: home },
  ];
}

function checkWorkspace(problem: Unavailable | undefined): Check[] {
  // The check of Git itself has said so already.
  if (!problem || problem.reason === "git-missing" || problem.reason === "git-too-old") return [];
  return [{ name: "Working tree", status: "no snapshot can be taken", nextStep: problem.message }];
}

function checkCodex(codex: Installation): Check[] {
  const name = "Codex";
  if (codex.kind === "missing")
    return [{ name, status: "not on PATH", nextStep: `Install Codex: ${INSTALL}` }];
  if (codex.kind === "broken")
    return [
      {
        name,
        status: `cannot run: ${oneLine(codex.problem)}`,
        nextStep: `Reinstall Codex: ${INSTALL}`,
      },
    ];
  if (!codex.supported)
    return [
      {
        name,
        status: `${codex.version} is too old`,
        nextStep: `Update Codex to 0.142 or later: ${INSTALL}`,
      },
    ];
  const version = { name, status: codex.version };
  if (codex.configProblem !== null) {
    return [
      version,
      {
        name: "Codex configuration",
        status: oneLine(codex.configProblem, 400),
        nextStep: "Correct Codex's configuration at the place named above, then run setup again.",
      },
    ];
  }
  const sandbox =
    codex.sandboxProblem === null
      ? { status: "starts" }
      : { status: `cannot start: ${oneLine(codex.sandboxProblem)}`, nextStep: SANDBOX_FIX };
  return [
    version,
    { name: "Login", ...checkLogin(codex.login) },
    { name: "Codex sandbox", ...sandbox },
    ...(codex.accessProblem
      ? [
          {
            name: "Codex access",
            status: "reviews cannot run",
            nextStep: oneLine(codex.accessProblem, 600),
          },
        ]
      : []),
  ];
}

function checkLogin(login: Login): Omit<Check, "name"> {
  switch (login.kind) {
    case "ready":
      return { status: `${LOGINS[login.via]} (not tried against the model)` };
    case "missing-key":
      if (login.variable === null)
        return {
          status: "the variable that env_key names is not set",
          nextStep:
            "In Codex's configuration, env_key must be the name of a variable that is set, not the key itself.",
        };
      return {
        status: `${login.variable} is not set`,
        nextStep: `Set ${login.variable}, which holds the key of Codex's model provider.`,
      };
    case "logged-out":
      return {
        status: "not logged in",
        nextStep:
          "Run `codex login` in a terminal, or set CODEX_API_KEY. Codex does not read OPENAI_API_KEY.",
      };
    default:
      return {
        status: "could not be checked",
        nextStep:
          "Run `codex doctor` to see why Codex's app server did not answer, and `codex login` if you have not logged in.",
      };
  }
}

function checkVersion(
  name: string,
  version: string | null,
  [major, minor]: [number, number],
): Check {
  const nextStep = `Install ${name} ${major}.${minor} or later.`;
  if (version === null) return { name, status: "not on PATH", nextStep };
  const [hasMajor = 0, hasMinor = 0] = version.split(".").map(Number);
  const isRecent = hasMajor > major || (hasMajor === major && hasMinor >= minor);
  return isRecent ? { name, status: version } : { name, status: `${version} is too old`, nextStep };
}
