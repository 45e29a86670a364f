import * as z from "zod/mini";

/** One thing that happened in a session. With `only`, it is in one variant of a case. */
export type Step = { only?: "defect" | "twin" | undefined } & (
  | { user: string }
  | { claude: string }
  | { run: string; failed: boolean }
  | { question: string; answer: string }
  | { plan: string }
);

const text = z.string();
const only = z.optional(z.enum(["defect", "twin"]));

export const stepSchema: z.ZodMiniType<Step> = z.union([
  z.strictObject({ only, user: text }),
  z.strictObject({ only, claude: text }),
  z.strictObject({ only, run: text, failed: z.boolean() }),
  z.strictObject({ only, question: text, answer: text }),
  z.strictObject({ only, plan: text }),
]);

/** The steps as Claude Code would save them. */
export function toTranscript(steps: Step[]): string {
  const lines = steps
    .flatMap((step, at) => toRecords(step, `step-${at}`))
    .map((record, at) =>
      JSON.stringify({
        uuid: `record-${at}`,
        parentUuid: at > 0 ? `record-${at - 1}` : null,
        ...record,
      }),
    );
  return `${lines.join("\n")}\n`;
}

function toRecords(step: Step, id: string): object[] {
  const reply = (block: object) => ({ type: "assistant", message: { id, content: [block] } });
  const useTool = (name: string, input: object, toolUseResult: object, is_error = false) => [
    reply({ type: "tool_use", id, name, input }),
    {
      type: "user",
      message: { content: [{ type: "tool_result", tool_use_id: id, is_error }] },
      toolUseResult,
    },
  ];
  if ("user" in step)
    return [{ type: "user", origin: { kind: "human" }, message: { content: step.user } }];
  if ("claude" in step) return [reply({ type: "text", text: step.claude })];
  if ("run" in step) return useTool("Bash", { command: step.run }, {}, step.failed);
  if ("plan" in step) return useTool("ExitPlanMode", {}, { plan: step.plan });
  const { question, answer } = step;
  return useTool(
    "AskUserQuestion",
    {},
    { questions: [{ question }], answers: { [question]: answer } },
  );
}
