import { outputOptions } from "../../options/common.ts";
import type { CommandWith, OutputOptions } from "../../options/table.ts";

export const STATUS: CommandWith<OutputOptions> = {
  name: "status",
  summary: "Say in one line how the review gate stands, for a status line",
  options: outputOptions(),
  rest: { kind: "none" },
  slash: "nobody",
};
