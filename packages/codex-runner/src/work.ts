// When a thread may have written files, and which ones it patched. Neither source is enough alone.
// A command's event comes after it has begun, or never if the sandbox denied it something, and a
// patch's event leaves out where a file was moved to. The thread's file has all of that, but not
// always the end of a command that outlived its call.
import * as z from "zod/mini";
import type { CodexEvent, CodexItem } from "./exec/events.ts";
import { readRollout } from "./rollout/records.ts";
import type { ProcessOptions } from "./types.ts";

/** In milliseconds, by this computer's clock. */
interface Span {
  from: number;
  to: number;
}

export interface Work {
  /** Paths are absolute. A patch that failed is here too, since it may have written some of its files. */
  patches: (Span & { path: string })[];
  /** When a command, or another tool that can write, could have been running. */
  commands: Span[];
  /** When it cannot be known whether one was. */
  unknown: Span[];
  /** What each call of the last turn asked for. */
  steps: string[];
}

/** A command or a patch, with the arrival times of its two events. */
export type TimedItem = Span & { item: CodexItem };

interface Call {
  id: string | undefined;
  span: Span;
  /** The script that it has left running, or that it waits for. */
  cell: string | undefined;
}

const KEYWORDS = ['"call_id"', '"move_path"', '"FileChange"', '"task_', '"command_sessions"'];
const TOOLS_WITHOUT_COMMANDS = ["apply_patch", "sleep"];
/** Their agents run commands in threads of their own. */
const AGENT_TOOLS = ["spawn_agent", "followup_task", "resume_agent"];
const DETACHED = /\b(nohup|setsid)\b/;
/** Linux's sandbox ends these with their command. */
const BACKGROUND = /(?<![&>|])&(?![&>])/;
const RUNNING_CELL = /"Script running with cell ID (\w+)/;
const WAITED_CELL = /cell_id\W+(\w+)/;
const LEFT_RUNNING = /Process running with session|"status":"Running"/;

const text = z.optional(z.string());
const changes = z.optional(z.record(z.string(), z.object({ move_path: z.nullish(z.string()) })));
const recordSchema = z.object({
  timestamp: z.iso.datetime(),
  payload: z.looseObject({
    type: text,
    name: text,
    call_id: text,
    input: z.optional(z.unknown()),
    arguments: z.optional(z.unknown()),
    changes,
    item: z.optional(z.object({ changes })),
  }),
});

/** Adds an event of a command or a patch to `items`. */
export function timeItem(items: Map<string, TimedItem>, event: CodexEvent): void {
  if (!("item" in event)) return;
  const { item } = event;
  if (item.type !== "command_execution" && item.type !== "file_change") return;
  const timed = items.get(item.id) ?? { from: Date.now(), to: Infinity, item };
  items.set(item.id, Object.assign(timed, { item }));
  // By then this process has also been told of the item's writes, however busy it was.
  if (event.type === "item.completed") setImmediate(() => (timed.to = Date.now()));
}

/** `items` are this process's own events. It has none of a thread that another process runs. */
export async function readWork(
  threadId: string,
  items: TimedItem[] | undefined,
  options: ProcessOptions,
): Promise<Work> {
  const records = [];
  for await (const record of readRollout(threadId, KEYWORDS, options)) records.push(record);
  return describeWork(records, items, process.platform);
}

export function describeWork(
  records: unknown[],
  items: TimedItem[] | undefined,
  platform: string,
): Work {
  const { work, callTimes } = readRecords(records, { hasEvents: items !== undefined });
  const knowsMoves = work.patches.length > 0;
  for (const { item, from, to } of items ?? []) {
    const span = { from: callTimes.findLast((time) => time <= from) ?? 0, to };
    if (item.type === "command_execution") {
      work.commands.push(span);
      if (DETACHED.test(item.command) || (platform !== "linux" && BACKGROUND.test(item.command)))
        work.unknown.push({ ...span, to: Infinity });
    } else if (item.type === "file_change") {
      for (const { path } of item.changes) work.patches.push({ ...span, path });
      if (!knowsMoves) work.unknown.push(span);
    }
  }
  // Without the calls' times, a command's span would start with the run, and claim too much.
  if (callTimes.length > 0) return work;
  return { ...work, commands: [], unknown: [...work.unknown, ...work.commands] };
}

function readRecords(
  records: unknown[],
  { hasEvents }: { hasEvents: boolean },
): { work: Work; callTimes: number[] } {
  const work: Work = { patches: [], commands: [], unknown: [], steps: [] };
  const callTimes: number[] = [];
  const open: Call[] = [];
  let hasTurn = false;
  for (const record of records) {
    const { timestamp, payload } = recordSchema.safeParse(record).data ?? {};
    if (!timestamp || !payload) continue;
    const { type = "", name = "", call_id: id } = payload;
    const [time, json] = [Date.parse(timestamp), JSON.stringify(payload)];
    if (type === "task_started" || type === "task_complete") {
      hasTurn = true;
      open.length = 0;
      if (type === "task_started") work.steps = [];
      for (const span of [...work.commands, ...work.unknown]) span.to = Math.min(span.to, time);
    } else if (type === "function_call" || type === "custom_tool_call") {
      const span = { from: time, to: Infinity };
      callTimes.push(time);
      work.steps.push(String(payload.input ?? payload.arguments));
      open.push({ id, span, cell: name === "wait" ? WAITED_CELL.exec(json)?.[1] : undefined });
      if (!TOOLS_WITHOUT_COMMANDS.includes(name)) work.commands.push(span);
      if (AGENT_TOOLS.includes(name)) work.unknown.push({ ...span });
    } else if (type.endsWith("_call_output")) {
      for (const call of findEnded(open, id, RUNNING_CELL.exec(json)?.[1])) {
        call.span.to = time;
        open.splice(open.indexOf(call), 1);
      }
    }
    if (!hasEvents && LEFT_RUNNING.test(json)) work.unknown.push({ from: time, to: Infinity });
    const span = { from: open[0]?.span.from ?? 0, to: time };
    for (const [source, change] of Object.entries(payload.changes ?? payload.item?.changes ?? {})) {
      for (const path of change.move_path ? [source, change.move_path] : [source])
        work.patches.push({ ...span, path });
    }
  }
  if (!hasTurn) work.unknown.push({ from: 0, to: Infinity });
  return { work, callTimes };
}

/** A script that outlives its call goes on, as a cell, until a call that waits for it sees it end. */
function findEnded(open: Call[], id: string | undefined, runningCell: string | undefined): Call[] {
  const call = open.find((each) => each.id === id);
  if (!call) return [];
  if (call.cell) return runningCell ? [call] : open.filter(({ cell }) => cell === call.cell);
  call.cell = runningCell;
  return runningCell ? [] : [call];
}
