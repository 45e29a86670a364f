import { type CwdOption, cwdOption } from "../options/common.ts";
import type { OptionTable } from "../options/table.ts";
import { numberMatching } from "../options/values.ts";

/** The options of every command that runs a model. */
export interface ModelOptions extends CwdOption {
  model?: string;
  effort?: string;
  profile?: string;
  /** In seconds. */
  timeout?: number;
  wait?: true;
  background?: true;
}

export const MODEL_OPTIONS: OptionTable<ModelOptions> = {
  ...cwdOption("Run in this directory"),
  model: { valueName: "name", help: "Use this model" },
  effort: { valueName: "level", help: "Use this reasoning effort" },
  profile: {
    valueName: "name",
    help: "Use this Codex profile",
    inPermissionPrompt: true,
    userOnly: true,
  },
  timeout: {
    valueName: "seconds",
    help: "Stop Codex after this long",
    accepts: numberMatching(/^(?=.*[1-9])\d{1,6}(\.\d+)?$/, "seconds, above 0 and below 1000000"),
  },
  wait: { help: "In Claude Code, wait for the result", excludes: ["background"], inHint: true },
  background: { help: "In Claude Code, run in the background (the default)" },
};
