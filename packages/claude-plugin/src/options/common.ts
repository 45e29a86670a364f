// Entries that several commands have in their tables.
import type { Format, OptionTable, OutputOptions } from "./table.ts";
import { oneOf } from "./values.ts";

export interface CwdOption {
  cwd?: string;
}

export interface PromptFileOption {
  "prompt-file"?: string;
}

/** `formats` are those beyond text and JSON. */
export function outputOptions(...formats: Format[]): OptionTable<OutputOptions> {
  const accepts = oneOf<Format>("text", "json", ...formats);
  return {
    format: { valueName: "format", help: `Print ${accepts.description}`, accepts },
    json: { help: "Short for --format json" },
    help: { help: "List the options" },
  };
}

export function cwdOption(help: string): OptionTable<CwdOption> {
  return { cwd: { valueName: "dir", help, path: "directory", inPermissionPrompt: true } };
}

/** `what` names the command's text, such as "task". */
export function promptFileOption(what: string): OptionTable<PromptFileOption> {
  const help = `Read the ${what} from a UTF-8 file, or - for stdin, after any text`;
  return { "prompt-file": { valueName: "file", help, path: "file" } };
}
