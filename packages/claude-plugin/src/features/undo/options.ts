import { type CwdOption, cwdOption, outputOptions } from "../../options/common.ts";
import type { CommandWith, OutputOptions } from "../../options/table.ts";
import { textMatching } from "../../options/values.ts";

export interface UndoOptions extends CwdOption, OutputOptions {
  "dry-run"?: true;
  run?: string;
  force?: true;
}

export const UNDO: CommandWith<UndoOptions> = {
  name: "undo",
  summary: "Put back the files that a rescue changed",
  options: {
    "dry-run": { help: "Only list what would be put back", hint: true },
    run: {
      value: "id",
      help: "Undo this run instead of the latest",
      accepts: textMatching(/^[\w-]{1,64}$/, "an id that rescue or undo printed"),
      hint: true,
    },
    force: {
      help: "Restore what can be restored, even over later edits",
      access: true,
      userOnly: true,
      hint: true,
    },
    ...cwdOption("Undo in this directory's workspace"),
    ...outputOptions(),
  },
  rest: { kind: "none", advice: "To name a run, use --run <id>." },
  slash: "user",
};
