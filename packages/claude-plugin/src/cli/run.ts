import manifest from "../../package.json" with { type: "json" };
import { type Command, COMMANDS, findCommand } from "../features/commands.ts";
import { commandHelp, overview } from "../options/help.ts";
import {
  EXPORT_FORMATS,
  type Format,
  formatOf,
  isExportFormat,
  type Request,
} from "../options/table.ts";
import {
  blameClaudeSandbox,
  CLAUDE_SANDBOX_FIX,
  isInClaudeSandbox,
} from "../runtime/claude-sandbox.ts";
import type { Context, Outcome } from "../runtime/context.ts";
import { blameSignal, refusal, toFailure } from "../runtime/failure.ts";
import { type Host, sessionOf } from "../runtime/host.ts";
import { findStateProblem, prepareHome } from "../state/home.ts";
import { pruneDaily } from "../state/prune.ts";
import { quote } from "../text/clip.ts";
import { nearestName } from "../text/suggest.ts";
import { isReadByGitHub, printOutcome } from "./print.ts";
import { startProgress } from "./progress.ts";
import { acceptRequest, readArguments } from "./receive.ts";

/** Runs one command of the executable and returns its exit code. */
export async function runCli(
  name: string | undefined,
  args: string[],
  host: Host,
): Promise<number> {
  const signal = host.trapSignals();
  const command = findCommand(name);
  let format = guessFormat([name, ...args]);
  const progress = startProgress(host.stderr, isReadByGitHub(format, host));
  let directory: string | undefined;
  let outcome: Outcome;
  let hasNamedSandbox = false;
  try {
    if (command) {
      const received = readArguments(command, args, host);
      format = formatOf(received.request.options);
      const { request, cwd, isFromClaude } = acceptRequest(received, host);
      directory = String(request.options.cwd ?? cwd);
      const { env, home } = host;
      const context = { ...host, cwd, session: sessionOf(env), isFromClaude, signal, progress };
      // Before any warning that blames the state folder. Setup has a check of its own.
      hasNamedSandbox =
        name !== "setup" && isInClaudeSandbox(env) && findStateProblem(home) !== undefined;
      if (hasNamedSandbox) progress.note(`Warning: ${CLAUDE_SANDBOX_FIX}`);
      outcome = await runCommand(command, request, context);
    } else {
      outcome = answerWithoutCommand(name, args[0]);
    }
  } catch (error) {
    outcome = { json: {}, text: "", failure: toFailure(error) };
  } finally {
    progress.end();
  }
  outcome.failure &&= blameSignal(outcome.failure, signal);
  if (format === "json" || !hasNamedSandbox)
    outcome.failure &&= blameClaudeSandbox(outcome.failure, host.env);
  if (outcome.failure && isExportFormat(format) && command?.options["fail-on"]) {
    const { exportFailure } = await import("../features/reports/index.ts");
    outcome.document ??= await exportFailure(outcome.failure.message, format, directory ?? ".");
  }
  return printOutcome(outcome, format, host);
}

async function runCommand(command: Command, request: Request, context: Context): Promise<Outcome> {
  if (request.options.help) return helpOutcome(commandHelp(command, "codex-cc "));
  const trailing = findTrailingOption(request);
  if (trailing)
    context.progress.note(
      `Warning: ${trailing} comes after the text, so it is sent as text. Options go first.`,
    );
  prepareHome(context.home);
  const run = await command.load();
  const outcome = await run(request, context);
  if (!context.signal.aborted) pruneDaily(context.home);
  return outcome;
}

function answerWithoutCommand(name: string | undefined, topic?: string): Outcome {
  if (name === "--version" || name === "-v")
    return { json: { version: manifest.version }, text: manifest.version };
  const asked = name === "help" ? findCommand(topic) : undefined;
  if (asked) return helpOutcome(commandHelp(asked, "codex-cc "));
  if (name === "--help" || name === "-h" || name === "help") return helpOutcome(overview(COMMANDS));
  if (name === undefined) throw refusal(`No command was given.\n\n${overview(COMMANDS)}`);
  const names = COMMANDS.map((command) => command.name);
  const suggestion = nearestName(name, names);
  const advice = suggestion
    ? `Did you mean ${suggestion}?`
    : "The command comes first; codex-cc --help lists them.";
  throw refusal(`Unknown command ${quote(name)}. ${advice}`);
}

function helpOutcome(text: string): Outcome {
  return { json: { help: text }, text };
}

/** An option of the command at the end of its text, where it was probably not meant as text. */
function findTrailingOption({ command, text }: Request): string | undefined {
  const tail = /(\s+--[a-z-]+([= ][^\s-]\S*)?)+$/.exec(text.slice(-200))?.[0] ?? "";
  return tail.match(/--[a-z-]+/g)?.find((word) => Object.hasOwn(command.options, word.slice(2)));
}

/** Arguments that cannot be parsed still get their error in the format that they seem to ask for. */
function guessFormat(args: (string | undefined)[]): Format {
  const head = args.includes("--") ? args.slice(0, args.indexOf("--")) : args;
  const isGiven = (format: Format) =>
    head.some(
      (arg, at) => arg === `--format=${format}` || (arg === "--format" && head[at + 1] === format),
    );
  return head.includes("--json") || isGiven("json")
    ? "json"
    : (EXPORT_FORMATS.find(isGiven) ?? "text");
}
