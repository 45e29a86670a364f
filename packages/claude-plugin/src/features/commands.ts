import type { AnyOptions, CommandSpec, CommandWith, Request } from "../options/table.ts";
import type { Context, Outcome } from "../runtime/context.ts";
import { DISMISS, FINDINGS } from "./findings/options.ts";
import { STATUS } from "./gate/options.ts";
import { REPORTS } from "./reports/options.ts";
import { RESCUE } from "./rescue/options.ts";
import { ADVERSARIAL_REVIEW, PRE_PUSH, REVIEW } from "./review/options.ts";
import { RUNS } from "./runs/options.ts";
import { SETUP } from "./setup/options.ts";
import { TRANSFER } from "./transfer/options.ts";
import { UNDO } from "./undo/options.ts";

export { DISMISS };

type RunCommand<Options> = (request: Request<Options>, context: Context) => Promise<Outcome>;

export interface Command extends CommandSpec {
  /** A command's code is loaded only when it runs. */
  load(): Promise<RunCommand<AnyOptions>>;
}

/** Every command, in the order that `--help` lists them. */
export const COMMANDS: Command[] = [
  define(REVIEW, async () => (await import("./review/command.ts")).review),
  define(ADVERSARIAL_REVIEW, async () => (await import("./review/command.ts")).review),
  define(FINDINGS, async () => (await import("./findings/command.ts")).listFindings),
  define(DISMISS, async () => (await import("./findings/dismiss.ts")).dismissFindings),
  define(RESCUE, async () => (await import("./rescue/command.ts")).rescue),
  define(UNDO, async () => (await import("./undo/command.ts")).undo),
  define(TRANSFER, async () => (await import("./transfer/command.ts")).transfer),
  define(SETUP, async () => {
    const { setup } = await import("./setup/command.ts");
    return (request, context) => setup(request, context, COMMANDS);
  }),
  define(STATUS, async () => (await import("./gate/command.ts")).status),
  define(REPORTS, async () => (await import("./reports/command.ts")).reports),
  define(RUNS, async () => (await import("./runs/command.ts")).showRuns),
  define(PRE_PUSH, async () => (await import("./pre-push/command.ts")).prePush),
];

export function findCommand(name: string | undefined): Command | undefined {
  return COMMANDS.find((command) => command.name === name);
}

/** The cast holds because the parser fills in options by the same table that gives them their type. */
function define<Options>(
  spec: CommandWith<Options>,
  load: () => Promise<RunCommand<NoInfer<Options>>>,
): Command {
  return { ...spec, load } as unknown as Command;
}
