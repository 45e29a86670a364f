import type { Severity } from "@codex-cc/review-schema";
import type { GateMode, Limit } from "../../config/gate-settings.ts";
import { outputOptions } from "../../options/common.ts";
import type { CommandWith, OptionTable, OutputOptions } from "../../options/table.ts";
import { numberMatching, oneOf } from "../../options/values.ts";

export interface SetupOptions extends OutputOptions {
  "enable-review-gate"?: true;
  "disable-review-gate"?: true;
  "gate-mode"?: GateMode | "default";
  "block-on"?: Severity | "default";
  "gate-conversation"?: "on" | "off" | "default";
  "max-blocks"?: Limit | "default";
  "max-failures"?: Limit | "default";
  "gate-model"?: string;
  "gate-effort"?: string;
}

export const SETUP: CommandWith<SetupOptions> = {
  name: "setup",
  summary: "Check the installation, and set the review gate",
  options: {
    "enable-review-gate": {
      help: "Have Codex review Claude's changes after each turn",
      excludes: ["disable-review-gate"],
      inHint: true,
    },
    "disable-review-gate": { help: "Turn that off", userOnly: true, inHint: true },
    "gate-mode": {
      valueName: "mode",
      help: "Whether you wait for its reviews: background, wait or default",
      accepts: oneOf("background", "wait", "default"),
      userOnly: true,
    },
    "block-on": {
      valueName: "severity",
      help: "The least severe finding that blocks: critical, high, medium, low or default",
      accepts: oneOf("critical", "high", "medium", "low", "default"),
      userOnly: true,
    },
    "gate-conversation": {
      valueName: "switch",
      help: "Whether it is sent what you wrote and what Claude ran: on, off or default",
      accepts: oneOf("on", "off", "default"),
      userOnly: true,
    },
    "max-blocks": limitOption("Blocks in a row before Claude may stop"),
    "max-failures": limitOption("Failed reviews in a turn before Claude may stop"),
    "gate-model": { valueName: "name", help: "The gate's model, or default", userOnly: true },
    "gate-effort": {
      valueName: "level",
      help: "The gate's reasoning effort, or default",
      userOnly: true,
    },
    ...outputOptions(),
  },
  rest: { kind: "none" },
  slash: "user",
};

function limitOption(help: string): OptionTable<SetupOptions>["max-blocks"] {
  const number = numberMatching(/^\d{1,6}$/, "a whole number, unlimited or default");
  return {
    valueName: "n",
    help: `${help}: a number, unlimited or default`,
    accepts: {
      ...number,
      read: (text) => (text === "unlimited" || text === "default" ? text : number.read(text)),
    },
    userOnly: true,
  };
}
