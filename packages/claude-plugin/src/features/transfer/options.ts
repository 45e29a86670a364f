import { type CwdOption, cwdOption, outputOptions } from "../../options/common.ts";
import type { CommandWith, OutputOptions } from "../../options/table.ts";

export interface TransferOptions extends CwdOption, OutputOptions {
  full?: true;
  "dry-run"?: true;
  source?: string;
}

export const TRANSFER: CommandWith<TransferOptions> = {
  name: "transfer",
  summary: "Copy this Claude Code conversation into a new Codex thread",
  options: {
    full: { help: "Include what came before the last compaction", inHint: true },
    "dry-run": { help: "Only say what would be sent", inHint: true },
    source: { valueName: "file", help: "Use this transcript", path: "file" },
    ...cwdOption("Start Codex's app server here"),
    ...outputOptions(),
  },
  rest: { kind: "none", advice: "To name a transcript, use --source <file>." },
  slash: "user",
};
