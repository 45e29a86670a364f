import manifest from "../../package.json" with { type: "json" };
import { COMMANDS, isCommand } from "../arguments/commands.ts";
import { commandHelp, overview } from "../arguments/help.ts";
import { type CommandName, formatOf, type Request } from "../arguments/options.ts";
import { nearest } from "../arguments/suggest.ts";
import type { Context, Outcome } from "../context.ts";
import { Failure, refusal, toFailure } from "../failure.ts";
import { type Host, sessionOf } from "../host.ts";
import { quote } from "../render/text.ts";
import { prepareHome } from "../store/home.ts";
import { pruneDaily } from "../store/prune.ts";
import { printOutcome } from "./print.ts";
import { startProgress } from "./progress.ts";
import { acceptRequest, readArguments } from "./receive.ts";

type Command = (request: Request, context: Context) => Outcome | Promise<Outcome>;

const LOADERS: Record<CommandName, () => Promise<Command>> = {
  review: async () => (await import("../commands/review.ts")).review,
  "adversarial-review": async () => (await import("../commands/review.ts")).review,
  rescue: async () => (await import("../commands/rescue.ts")).rescue,
  undo: async () => (await import("../commands/undo.ts")).undo,
  transfer: async () => (await import("../commands/transfer.ts")).transfer,
  setup: async () => (await import("../commands/setup.ts")).setup,
  reports: async () => (await import("../commands/reports.ts")).reports,
};

/** Runs one command of the executable and returns its exit code. */
export async function runCli(
  name: string | undefined,
  args: string[],
  host: Host,
): Promise<number> {
  const signal = host.trapSignals();
  const progress = startProgress(host.stderr);
  let json = looksLikeJsonRequest([name, ...args]);
  let outcome: Outcome;
  try {
    if (name !== undefined && isCommand(name)) {
      const received = readArguments(name, args, host);
      json = formatOf(received.request.options) === "json";
      const { request, cwd } = acceptRequest(received, host);
      const { env, home, pid, nodeVersion } = host;
      const stdin = () => host.stdin();
      const context = {
        cwd,
        env,
        home,
        session: sessionOf(env),
        pid,
        nodeVersion,
        signal,
        progress,
        stdin,
      };
      outcome = await runCommand(request, context);
    } else {
      outcome = answerWithoutCommand(name, args[0]);
    }
  } catch (error) {
    outcome = { json: {}, text: "", failure: toFailure(error) };
  } finally {
    progress.end();
  }
  // A signal to the whole tree may reach Codex or Git first, and surface as their failure.
  if (signal.aborted && outcome.failure) {
    outcome.failure = new Failure("aborted", `Stopped by ${String(signal.reason)}.`);
  }
  return printOutcome(outcome, json, host);
}

async function runCommand(request: Request, context: Context): Promise<Outcome> {
  if (request.options.help) return plain(commandHelp(request.command, "codex-cc "));
  const stray = trailingOption(request);
  if (stray)
    context.progress.note(
      `Warning: ${stray} comes after the text, so it is sent as text. Options go first.`,
    );
  prepareHome(context.home);
  const command = await LOADERS[request.command]();
  const outcome = await command(request, context);
  if (!context.signal.aborted) pruneDaily(context.home);
  return outcome;
}

function answerWithoutCommand(name: string | undefined, topic = ""): Outcome {
  if (name === "--version" || name === "-v")
    return { json: { version: manifest.version }, text: manifest.version };
  if (name === "help" && isCommand(topic)) return plain(commandHelp(topic, "codex-cc "));
  if (name === "--help" || name === "-h" || name === "help") return plain(overview());
  if (name === undefined) throw refusal(`No command was given.\n\n${overview()}`);
  const suggestion = nearest(name, Object.keys(COMMANDS));
  const advice = suggestion
    ? `Did you mean ${suggestion}?`
    : "The command comes first; codex-cc --help lists them.";
  throw refusal(`Unknown command ${quote(name)}. ${advice}`);
}

function plain(text: string): Outcome {
  return { json: { help: text }, text };
}

function trailingOption({ command, text }: Request): string | undefined {
  const tail = /(\s+--[a-z-]+([= ][^\s-]\S*)?)+$/.exec(text.slice(-200))?.[0] ?? "";
  return tail
    .match(/--[a-z-]+/g)
    ?.find((word) => Object.hasOwn(COMMANDS[command].options, word.slice(2)));
}

/** Arguments that cannot be parsed still get their error in the format that they seem to ask for. */
function looksLikeJsonRequest(args: (string | undefined)[]): boolean {
  const head = args.includes("--") ? args.slice(0, args.indexOf("--")) : args;
  return head.some(
    (arg, at) =>
      arg === "--json" ||
      arg === "--format=json" ||
      (arg === "--format" && head[at + 1] === "json"),
  );
}
