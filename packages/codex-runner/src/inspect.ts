import * as z from "zod/mini";
import { resolveAccess } from "./access/resolve.ts";
import { openAppServer } from "./app-server.ts";
import { CodexError } from "./error.ts";
import { findFatalError, isUsualVariableName, redactAndClip } from "./exec/failure.ts";
import { type Exit, runToEnd } from "./process/start.ts";
import { trySandbox } from "./sandbox.ts";
import type { ProcessOptions } from "./types.ts";
import { findVersion, isSupportedVersion } from "./version.ts";

export type Login =
  /** Credentials exist. Only a model call can show that they are valid. */
  | { kind: "ready"; via: "chatgpt" | "api-key" | "environment" | "provider" }
  | { kind: "logged-out" }
  /** The provider's key belongs in this variable, which is not set. It is `null` if the name may itself be a key. */
  | { kind: "missing-key"; variable: string | null }
  /** The configuration is broken, or Codex did not answer. */
  | { kind: "unknown" };

export type Installation =
  | { kind: "missing" }
  /** There is a `codex`, but it cannot even print its version. */
  | { kind: "broken"; problem: string }
  | {
      kind: "installed";
      version: string;
      supported: boolean;
      login: Login;
      configProblem: string | null;
      /** Why the sandbox cannot start. It is not tried while the configuration is broken. */
      sandboxProblem: string | null;
      /** Why even a read-only run is ruled out, and what to do about it. */
      accessProblem?: string;
    };

const accountSchema = z.object({ requiresOpenaiAuth: z.boolean() });
const windowsSchema = z.object({
  config: z.object({ windows: z.object({ sandbox: z.string() }) }),
});
const configSchema = z.object({
  config: z.object({
    model_provider: z.string(),
    model_providers: z.record(z.string(), z.object({ env_key: z.nullish(z.string()) })),
  }),
});

/** Finds out whether Codex is ready for work, without calling a model. */
export async function inspectCodex(given: Partial<ProcessOptions> = {}): Promise<Installation> {
  const options = {
    ...given,
    cwd: given.cwd ?? process.cwd(),
    timeoutMs: given.timeoutMs ?? 20_000,
  };
  let versionRun;
  try {
    versionRun = await runToEnd(["--version"], options);
  } catch (error) {
    if (error instanceof CodexError && error.code === "codex-not-found") return { kind: "missing" };
    throw error;
  }
  const version = versionRun.exitCode === 0 ? findVersion(versionRun.stdout) : null;
  if (version === null) return { kind: "broken", problem: problemOf(versionRun) };

  // One after the other: in a new home, two Codex processes race to create its databases.
  const status = await runToEnd(["login", "status"], options);
  const installed = { kind: "installed", version, supported: isSupportedVersion(version) } as const;
  if (status.stderr.includes("Error loading config")) {
    const configProblem = problemOf(status);
    return { ...installed, login: { kind: "unknown" }, configProblem, sandboxProblem: null };
  }
  const answers = await readAccountAndConfig(options);
  const login = decideLogin(status, answers, options.env ?? process.env);
  const sandbox = await trySandbox(options);
  const sandboxProblem = sandbox.exitCode === 0 ? null : problemOf(sandbox);
  const accessProblem =
    findWindowsProblem(answers?.config, process.platform) ?? (await findAccessProblem(options));
  return {
    ...installed,
    login,
    configProblem: null,
    sandboxProblem,
    ...(accessProblem && { accessProblem }),
  };
}

/** On Windows `codex sandbox` succeeds even when `codex exec` would refuse every command. */
export function findWindowsProblem(config: unknown, platform: NodeJS.Platform): string | undefined {
  if (platform !== "win32" || config === undefined || windowsSchema.safeParse(config).success)
    return undefined;
  return 'Codex refuses every command until windows.sandbox is set. Start `codex` once and accept its sandbox setup, or set sandbox = "unelevated" under [windows] in its config.toml.';
}

async function findAccessProblem(options: ProcessOptions): Promise<string | undefined> {
  try {
    await resolveAccess({ ...options, sandbox: "read-only" });
    return undefined;
  } catch (error) {
    if (error instanceof CodexError && error.code !== "aborted") return error.message;
    throw error;
  }
}

/** `login status` is not enough, because it knows neither `CODEX_API_KEY` nor custom providers. */
function decideLogin(
  status: Exit,
  answers: Awaited<ReturnType<typeof readAccountAndConfig>>,
  env: NodeJS.ProcessEnv,
): Login {
  const needsLogin = answers?.account?.requiresOpenaiAuth;
  const config = configSchema.safeParse(answers?.config).data?.config;
  const variable = config?.model_providers[config.model_provider]?.env_key;
  if (variable && !env[variable]?.trim())
    return { kind: "missing-key", variable: isUsualVariableName(variable) ? variable : null };
  if (variable || needsLogin === false) return { kind: "ready", via: "provider" };
  if (env.CODEX_API_KEY?.trim()) return { kind: "ready", via: "environment" };
  if (status.exitCode !== 0) return { kind: needsLogin ? "logged-out" : "unknown" };
  return { kind: "ready", via: /API key/i.test(status.stderr) ? "api-key" : "chatgpt" };
}

/** Returns nothing if the app server does not answer. */
async function readAccountAndConfig(options: ProcessOptions) {
  try {
    await using server = await openAppServer(options);
    const account = accountSchema.safeParse(await server.request("account/read", {})).data;
    return { account, config: await server.request("config/read", { cwd: options.cwd }) };
  } catch (error) {
    if (error instanceof CodexError && error.code !== "aborted") return undefined;
    throw error;
  }
}

function problemOf({ interruption, stderr, exitCode, signal }: Exit): string {
  const description = findFatalError(stderr);
  return (
    interruption?.message ??
    (redactAndClip(description) || `It ended with ${signal ?? `exit code ${exitCode}`}.`)
  );
}
