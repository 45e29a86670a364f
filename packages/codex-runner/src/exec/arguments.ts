import type { Access } from "../access/access.ts";
import type { Sandbox } from "../types.ts";
import { passLogFilterToCommands } from "./log.ts";
import { flag, setting } from "./setting.ts";

export type ReviewTarget =
  /** Staged, unstaged and untracked files. */
  | { kind: "uncommitted" }
  /** Tracked files since the merge base with a branch or commit. */
  | { kind: "base"; ref: string }
  | { kind: "commit"; commit: string };

export interface Invocation {
  cwd: string;
  sandbox: Sandbox;
  access: Pick<Access, "arguments">;
  work:
    | { kind: "task" }
    | { kind: "resume"; threadId: string }
    /** Without a target, the reviewer's instructions are the prompt. */
    | { kind: "review"; target?: ReviewTarget };
  model?: string | undefined;
  effort?: string | undefined;
  profile?: string | undefined;
  schemaFile?: string | undefined;
  ephemeral?: boolean | undefined;
}

/** The same access, less the tools that Codex runs for the model outside its sandbox, on other computers. */
export function withoutRemoteTools(access: Access): Access {
  const off = [
    ...setting("web_search", "disabled"),
    // The ChatGPT account's connectors.
    ...setting("features.apps", false),
    ...setting("features.image_generation", false),
  ];
  return { ...access, arguments: [...access.arguments, ...off] };
}

/** The same access, for a run after which Codex is not to start the user's `notify` program. */
export function withoutNotify(access: Access): Access {
  return { ...access, arguments: [...access.arguments, ...setting("notify", [])] };
}

/** Every option goes before the subcommand, because older versions lose `-c` options that are split around it. */
export function execArguments(invocation: Invocation, env?: NodeJS.ProcessEnv): string[] {
  const { cwd, sandbox, access, work, model, effort, profile, schemaFile } = invocation;
  return [
    "exec",
    "--json",
    "--skip-git-repo-check",
    `--cd=${cwd}`,
    ...access.arguments,
    // An `allow` rule runs its command outside the sandbox.
    ...(sandbox === "read-only" ? ["--ignore-rules"] : []),
    // Otherwise Codex waits for an unreachable endpoint for ever.
    ...setting("features.unbounded_connection_retries", false),
    ...passLogFilterToCommands(env),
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

function workArguments(work: Invocation["work"]): string[] {
  if (work.kind === "task") return ["-"];
  if (work.kind === "resume") return ["resume", work.threadId, "-"];
  const { target } = work;
  if (!target) return ["review", "-"];
  if (target.kind === "uncommitted") return ["review", "--uncommitted"];
  return ["review", target.kind === "base" ? `--base=${target.ref}` : `--commit=${target.commit}`];
}
