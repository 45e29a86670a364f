import type { GateSettings } from "../../config/gate-settings.ts";
import { fenced, paragraphs } from "../../text/markdown.ts";
import type { Check } from "./diagnose.ts";

export interface SetupSummary {
  ready: boolean;
  checks: Check[];
  nextSteps: string[];
  /** What this command changed. */
  notice: string | undefined;
  rules: string[];
  gate: GateSettings & { workspace: string };
  /** The checkout that the gate's settings come from. */
  source: string | null;
  isOffEverywhere: boolean;
}

export function renderSetup(summary: SetupSummary): string {
  const { ready, checks, nextSteps, notice, rules } = summary;
  const rows = checks.map(
    ({ name, status, nextStep }) => `- ${name}: ${status}${nextStep ? "  [problem]" : ""}`,
  );
  return paragraphs(
    notice,
    `# codex-cc is ${ready ? "ready" : "not ready"}`,
    [...rows, `- Review gate: ${describeGate(summary)}`].join("\n"),
    nextSteps.length > 0 &&
      `## Next steps\n\n${nextSteps.map((step, at) => `${at + 1}. ${step}`).join("\n")}`,
    "To let Claude start reviews and tasks without asking, add the rules that you want to permissions.allow in Claude Code's settings:",
    fenced(rules.map((rule) => JSON.stringify(rule)).join(",\n")),
  );
}

function describeGate({ gate, source, isOffEverywhere }: SetupSummary): string {
  if (isOffEverywhere) return "off everywhere, because CODEX_CC_GATE is off";
  const origin = source !== null && source !== gate.workspace ? `, following ${source}` : "";
  if (!gate.enabled) return `off${origin} (/codex:setup --enable-review-gate turns it on)`;
  const details = [
    `blocks on ${gate.block_on}`,
    `max blocks ${gate.max_blocks}`,
    `max failures ${gate.max_failures}`,
    gate.model && `model ${gate.model}`,
    gate.effort && `effort ${gate.effort}`,
  ];
  return `on for ${gate.workspace}${origin} (${details.filter(Boolean).join(", ")}); each review uses your Codex quota`;
}
