import type { Sandbox } from "../types.ts";

export type ReviewTarget =
  /** Staged, unstaged and untracked files. */
  | { kind: "uncommitted" }
  /** Tracked files since the merge base with a branch or commit. */
  | { kind: "base"; ref: string }
  | { kind: "commit"; commit: string };

export interface Invocation {
  cwd: string;
  sandbox: Sandbox;
  work:
    | { kind: "task" }
    | { kind: "resume"; threadId: string }
    /** Without a target, the reviewer's instructions are the prompt. */
    | { kind: "review"; target?: ReviewTarget };
  model?: string | undefined;
  effort?: string | undefined;
  profile?: string | undefined;
  network?: boolean | undefined;
  addDirs?: readonly string[] | undefined;
  schemaFile?: string | undefined;
  ephemeral?: boolean | undefined;
}

/**
 * Every option goes before the subcommand, because older versions lose `-c` options that are split
 * around it. Values are joined with `=`, so that one starting with a dash stays a value.
 */
export function execArguments(invocation: Invocation): string[] {
  const { cwd, sandbox, work, model, effort, profile, schemaFile } = invocation;
  return [
    "exec",
    "--json",
    "--skip-git-repo-check",
    `--cd=${cwd}`,
    `--sandbox=${sandbox}`,
    ...setting("approval_policy", "never"),
    // Otherwise Codex waits for an unreachable endpoint for ever.
    ...setting("features.unbounded_connection_retries", false),
    ...accessArguments(invocation),
    ...flag("model", model),
    // A configured `review_model` would beat `--model`.
    ...setting("review_model", work.kind === "review" ? model : undefined),
    ...setting("model_reasoning_effort", effort),
    ...flag("profile", profile),
    ...flag("output-schema", schemaFile),
    ...(invocation.ephemeral ? ["--ephemeral"] : []),
    ...workArguments(work),
  ];
}

function accessArguments({ sandbox, network = false, addDirs = [] }: Invocation): string[] {
  // An `allow` rule runs its command outside the sandbox.
  if (sandbox === "read-only") return ["--ignore-rules"];
  if (sandbox === "danger-full-access") return [];
  return [
    ...setting("sandbox_workspace_write.network_access", network),
    // Otherwise a follow-up keeps the folders that were added to earlier turns.
    ...setting("sandbox_workspace_write.writable_roots", []),
    ...addDirs.flatMap((directory) => flag("add-dir", directory)),
  ];
}

function workArguments(work: Invocation["work"]): string[] {
  if (work.kind === "task") return ["-"];
  if (work.kind === "resume") return ["resume", work.threadId, "-"];
  const { target } = work;
  if (!target) return ["review", "-"];
  if (target.kind === "uncommitted") return ["review", "--uncommitted"];
  return ["review", target.kind === "base" ? `--base=${target.ref}` : `--commit=${target.commit}`];
}

function flag(name: string, value: string | undefined): string[] {
  return value === undefined ? [] : [`--${name}=${value}`];
}

// For these values, JSON is also TOML.
function setting(key: string, value: string | boolean | [] | undefined): string[] {
  return value === undefined ? [] : ["-c", `${key}=${JSON.stringify(value)}`];
}
