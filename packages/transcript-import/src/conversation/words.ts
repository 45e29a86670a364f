// Tells what the user wrote from the many things that Claude Code saves in the user's name.

import * as z from "zod/mini";
import { lenient, type TranscriptRecord } from "../record.ts";

/** Something that the user wrote, chose or approved. */
export interface Words {
  kind: "message" | "answer" | "plan";
  text: string;
  /** For an answer. */
  question?: string;
}

/** Claude Code adds these even to a prompt that the user typed. */
const ADDED = /^\s*<(ide_\w+|system-reminder)>([^]*<\/(ide_\w+|system-reminder)>|[^]*)/;
/** A command that the user ran, or its output. */
const RUN_BY_USER = /^\s*<(bash-(input|stdout|stderr)|local-command-\w+)>/;
/** How the prompts start that Claude Code wrote itself before it gave them an origin. */
const GENERATED =
  /^\s*(<([\w-]+-(notification|hook)|(teammate|cross-session)-message|channel|tick|mcp-[\w-]+)[ >]|\[Request interrupted|\w+ hook feedback:)/;
const SLASH_COMMAND = /^\s*<command-(name|message)>/;

const text = lenient(z.string());
const options = lenient(z.array(z.object({ label: text, description: text })));
const resultSchema = z.catch(
  z.object({
    plan: text,
    questions: lenient(z.array(z.object({ question: z.string(), options }))),
    answers: lenient(z.record(z.string(), text)),
    annotations: lenient(z.record(z.string(), z.object({ notes: text }))),
  }),
  {},
);

/** `texts` are the record's text blocks. Some of the words may be empty. */
export function wordsOfRecord(
  record: TranscriptRecord,
  texts: string[],
  hasResult: boolean,
): Words[] {
  const { userFeedback, permissionDecision, planContent, planFeedback } = record;
  const origin = (record.origin ?? record.attachment?.origin)?.kind;
  // Beside a result is what the user typed when allowing the tool.
  const isUsers = hasResult
    ? permissionDecision?.source?.startsWith("user")
    : (origin ?? "human") === "human";
  const own = (isUsers ? texts : []).flatMap((each) => {
    if (SLASH_COMMAND.test(each)) return asTyped(each);
    const rest = each.replace(ADDED, "");
    return RUN_BY_USER.test(rest) || (!origin && GENERATED.test(rest)) ? [] : rest;
  });
  return [
    { kind: "plan", text: planContent ?? "" },
    {
      kind: "message",
      text: planContent ? (planFeedback ?? "") : (userFeedback ?? own.join("\n")),
    },
  ];
}

/** Only the tool's name is trusted, because any other tool can return data of the same shape. */
export function wordsOfResult(tool: string | undefined, result: unknown): Words[] {
  if (tool !== "ExitPlanMode" && tool !== "AskUserQuestion") return [];
  const { plan = "", questions = [], answers, annotations } = resultSchema.parse(result);
  if (tool === "ExitPlanMode") return [{ kind: "plan", text: plan }];
  return questions.map(({ question, options: offered = [] }) => {
    const answer = answers?.[question] ?? "";
    // A label such as "Option B" means little without the description that the user chose it by.
    const chosen = offered.filter(({ label }) => `, ${answer}, `.includes(`, ${label}, `));
    const lines = [
      answer,
      ...chosen.map((each) => each.description),
      annotations?.[question]?.notes,
    ];
    return { kind: "answer", question, text: lines.filter(Boolean).join("\n") };
  });
}

/** A skill's note starts with its message. Built-in commands, such as `/model`, mostly ask nothing of Claude. */
function asTyped(note: string): string | [] {
  const name = /<command-name>(.*?)<\/command-name>/.exec(note)?.[1] ?? "";
  const given = /<command-args>([^]*)<\/command-args>/.exec(note)?.[1] ?? "";
  return /^\/(goal|plan)$/.test(name) || note.trimStart().startsWith("<command-message>")
    ? `${name} ${given}`
    : [];
}
