import { type CwdOption, cwdOption, outputOptions } from "../../options/common.ts";
import type { CommandWith, OutputOptions } from "../../options/table.ts";

export interface FindingsOptions extends CwdOption, OutputOptions {
  all?: true;
}

export interface DismissOptions extends CwdOption, OutputOptions {
  share?: true;
  reopen?: true;
}

export const FINDINGS: CommandWith<FindingsOptions> = {
  name: "findings",
  summary: "List the open findings in this checkout",
  options: {
    all: { help: "Add dismissed and resolved findings, and those of other branches", inHint: true },
    ...cwdOption("Use this directory's checkout"),
    ...outputOptions(),
  },
  rest: { kind: "none" },
  slash: "anyone",
};

export const DISMISS: CommandWith<DismissOptions> = {
  name: "dismiss",
  summary: "Mark findings as wrong or accepted, so that they count no more",
  options: {
    share: { help: "Also write it to a file, to commit for teammates and CI", inHint: true },
    reopen: { help: "Take a dismissal back. With --share, also delete its file", inHint: true },
    ...cwdOption("Use this directory's checkout"),
    ...outputOptions(),
  },
  rest: { kind: "words", usage: "<id>[,<id>…] [reason]" },
  slash: "user",
  findUserDecision: ({ reopen }) => (reopen ? "Reopening a finding" : "Dismissing a finding"),
};
