// A command's table of options drives its parsing, its `--help`, its hint in Claude Code's input box
// and the line that the permission prompt shows.

/** Those in which other tools read a review. */
export const EXPORT_FORMATS = ["sarif", "rdjson", "github"] as const;

export type Format = "text" | "json" | (typeof EXPORT_FORMATS)[number] | "html" | "patch";

/** The options that every command has. */
export interface OutputOptions {
  format?: Format;
  json?: true;
  help?: true;
}

type OptionValue = true | string | number | string[];

/** The options of any command, for the code that reads them by their table. */
export type AnyOptions = OutputOptions & Record<string, OptionValue | undefined>;

export interface OptionSpec {
  help: string;
  /** For an option that takes a value, what help calls it: `ref` in `--base <ref>`. */
  valueName?: string;
  /** Without this, the value is any text. */
  accepts?: ValueReader<string | number>;
  /** The value is a path. A directory or a file must exist, and a pathspec is left for Git to read. */
  path?: "directory" | "file" | "new-file" | "pathspec";
  repeats?: true;
  /** It cannot be combined with these. */
  excludes?: string[];
  /** It changes what the command may touch, so the permission prompt shows it. */
  inPermissionPrompt?: true;
  /** It takes access away, so a slash command whose text ends in it is refused. */
  restricts?: true;
  /** Inside Claude Code, only the user may give it. */
  userOnly?: true;
  /** It is shown in Claude Code's input box. */
  inHint?: true;
}

export interface ValueReader<Value> {
  /** Completes the sentence "--name takes …". */
  description: string;
  /** Returns `undefined` for text that is not such a value. */
  read(text: string): Value | undefined;
}

/** One entry for each of `Options`. The compiler checks that each parses to the declared type. */
export type OptionTable<Options> = {
  [Name in keyof Options]-?: OptionSpec &
    ParsingTo<NonNullable<Options[Name]>> & { excludes?: (keyof Options)[] };
};

type ParsingTo<Value> = [Value] extends [true]
  ? { valueName?: never }
  : [Value] extends [string[]]
    ? { valueName: string; repeats: true }
    : string extends Value
      ? { valueName: string; repeats?: never; accepts?: ValueReader<string> }
      : { valueName: string; repeats?: never; accepts: ValueReader<Value> };

export interface CommandSpec<Options = AnyOptions, Table = Record<string, OptionSpec>> {
  name: string;
  summary: string;
  options: Table;
  /** What follows the options. */
  rest:
    /** Free text for a model. `unless` names an option that can take its place. */
    | { kind: "text"; name: string; required: boolean; unless?: string }
    /** Words that the command reads itself. Options may follow them too. */
    | { kind: "words"; usage: string }
    /** At most one argument for each name. Options may stand anywhere among them. */
    | { kind: "arguments"; names: string[] }
    | { kind: "none"; advice?: string };
  /** Who may start it in Claude Code. */
  slash: "anyone" | "user" | "nobody";
  /** The message for options that do not go together, where `excludes` cannot say it. */
  findConflict?(options: Options, text: string): string | undefined;
  /** Names what these options would do that only the user may ask for, where `userOnly` cannot say it. */
  findUserDecision?(options: Options, cwd: string): string | undefined;
}

/** A command as its feature declares it, with its own type of options. */
export type CommandWith<Options> = CommandSpec<Options, OptionTable<Options>>;

/** One command, ready to run. */
export interface Request<Options = AnyOptions> {
  command: CommandSpec;
  options: Options;
  text: string;
  /** Of a command that takes `arguments`, those that were given. */
  arguments?: string[];
}

export function isRequestFor<Options>(
  { name }: CommandWith<Options>,
  request: Request,
): request is Request<AnyOptions & Options> {
  return request.command.name === name;
}

/** The options that a request gives, in the order of its table. A switch has no `value`. */
export function givenOptions({
  command,
  options,
}: Request): { name: string; spec: OptionSpec; value: string | undefined }[] {
  return Object.entries(command.options).flatMap(([name, spec]) =>
    [options[name] ?? []]
      .flat()
      .map((value) => ({ name, spec, value: value === true ? undefined : String(value) })),
  );
}

export function formatOf(options: OutputOptions): Format {
  return options.format ?? (options.json ? "json" : "text");
}

export function isExportFormat(format: string | undefined): boolean {
  return EXPORT_FORMATS.some((each) => each === format);
}
