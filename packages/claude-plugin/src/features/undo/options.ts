import { type CwdOption, cwdOption, outputOptions } from "../../options/common.ts";
import type { CommandWith, OutputOptions } from "../../options/table.ts";
import { textMatching } from "../../options/values.ts";

export interface UndoOptions extends CwdOption, OutputOptions {
  "dry-run"?: true;
  run?: string;
  path?: string[];
  force?: true;
}

export const UNDO: CommandWith<UndoOptions> = {
  name: "undo",
  summary: "Put back the files that a rescue changed",
  options: {
    "dry-run": { help: "Only list what would be put back", inHint: true },
    run: {
      valueName: "id",
      help: "Undo this run instead of the latest",
      accepts: textMatching(/^[\w-]{1,64}$/, "an id that rescue or undo printed"),
      inHint: true,
    },
    path: {
      valueName: "pathspec",
      help: "Put back only the files that match (repeatable)",
      path: "pathspec",
      repeats: true,
      inHint: true,
    },
    force: {
      help: "Restore what can be restored, even over later edits",
      inPermissionPrompt: true,
      userOnly: true,
      inHint: true,
    },
    ...cwdOption("Undo in this directory's workspace"),
    ...outputOptions(),
  },
  rest: { kind: "none", advice: "To name a run, use --run <id>." },
  slash: "user",
};
