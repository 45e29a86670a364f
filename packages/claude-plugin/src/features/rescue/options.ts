import {
  findWorkspace,
  isInGitFolder,
  isWithin,
  realPath,
} from "@codex-cc/git-snapshot/internal/workspace";
import { MODEL_OPTIONS, type ModelOptions } from "../../codex/options.ts";
import { outputOptions, type PromptFileOption, promptFileOption } from "../../options/common.ts";
import type { CommandWith, OutputOptions } from "../../options/table.ts";
import { textMatching } from "../../options/values.ts";

export interface RescueOptions extends ModelOptions, PromptFileOption, OutputOptions {
  finding?: string[];
  "read-only"?: true;
  network?: true;
  "add-dir"?: string[];
  resume?: true;
  thread?: string;
  "any-session"?: true;
  "output-schema"?: string;
}

export const RESCUE: CommandWith<RescueOptions> = {
  name: "rescue",
  summary: "Hand a task to Codex",
  options: {
    "read-only": {
      help: "Let Codex read but not write",
      excludes: ["network", "add-dir"],
      restricts: true,
      inPermissionPrompt: true,
      inHint: true,
    },
    network: {
      help: "Let Codex's commands use the network",
      inPermissionPrompt: true,
      userOnly: true,
    },
    "add-dir": {
      valueName: "dir",
      help: "Let Codex write to this folder too (repeatable)",
      path: "directory",
      repeats: true,
      inPermissionPrompt: true,
      userOnly: true,
    },
    resume: { help: "Continue this session's latest task", excludes: ["thread"], inHint: true },
    finding: {
      valueName: "id",
      help: "Make this open finding the task, or all of them with all (repeatable)",
      repeats: true,
      inHint: true,
    },
    thread: {
      valueName: "id",
      help: "Continue this thread",
      accepts: textMatching(
        /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i,
        "the whole id from a `Codex thread:` line",
      ),
    },
    "any-session": {
      help: "Allow a thread of another session",
      inPermissionPrompt: true,
      userOnly: true,
    },
    ...promptFileOption("task"),
    "output-schema": {
      valueName: "file",
      help: "Require an answer that fits this JSON Schema, and give it as output in the JSON",
      path: "file",
    },
    ...MODEL_OPTIONS,
    ...outputOptions(),
  },
  rest: { kind: "text", name: "task", required: true, unless: "finding" },
  slash: "anyone",
  findConflict,
  findUserDecision,
};

function findConflict(options: RescueOptions): string | undefined {
  if (!options["any-session"] || options.thread || options.resume) return undefined;
  return "--any-session needs --thread <id> or --resume.";
}

/** Claude may not choose to write where undo would not see it. */
function findUserDecision(options: RescueOptions, cwd: string): string | undefined {
  const folder = options.cwd;
  if (!folder || options["read-only"]) return undefined;
  // Hooks and configuration written there also run later, outside any sandbox.
  if (isInGitFolder(folder)) return "Writing in Git's own folder";
  if (isWithin(realPath(cwd), folder) || findWorkspace(folder).inGit) return undefined;
  return "Writing outside both Git and the current directory";
}
