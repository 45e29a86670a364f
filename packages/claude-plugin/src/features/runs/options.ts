import { type CwdOption, cwdOption, outputOptions } from "../../options/common.ts";
import type { CommandWith, OutputOptions } from "../../options/table.ts";

export interface RunsOptions extends CwdOption, OutputOptions {}

export const RUNS: CommandWith<RunsOptions> = {
  name: "runs",
  summary: "List rescues and undos, or show one by its id or as latest",
  options: { ...cwdOption("Use this directory's workspace"), ...outputOptions("patch") },
  rest: { kind: "arguments", names: ["id"] },
  slash: "nobody",
};
