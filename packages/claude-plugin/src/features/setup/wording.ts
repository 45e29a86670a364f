import { SETTINGS_FILE } from "../../config/project.ts";
import type { Config, Settings, SettingSource } from "../../config/resolve.ts";
import { oneLine } from "../../text/clip.ts";
import { table } from "../../text/lists.ts";
import { fenced, paragraphs } from "../../text/markdown.ts";
import type { Check } from "./diagnose.ts";

const SOURCE_NAMES: Record<SettingSource, string> = {
  flag: "an option",
  user: "your own setting",
  environment: "CODEX_CC_GATE",
  project: SETTINGS_FILE,
  default: "default",
};

export interface SetupSummary {
  ready: boolean;
  checks: Check[];
  next_steps: string[];
  /** What this command changed. */
  notices: string[];
  warnings: string[];
  permission_rules: string[];
  status_line: object;
  config: Config;
  workspace: string;
}

/** `prefix` is what the user types before a command's name. */
export function renderSetup(summary: SetupSummary, prefix: string): string {
  const { ready, checks, next_steps: steps, notices, warnings, permission_rules, config } = summary;
  const rows = checks.map(
    ({ name, status, nextStep }) => `- ${name}: ${status}${nextStep ? "  [problem]" : ""}`,
  );
  const settings = listSettings(config).map((each) => [
    each.name,
    showValue(each.value),
    SOURCE_NAMES[each.source],
  ]);
  return paragraphs(
    ...notices,
    `# codex-cc is ${ready ? "ready" : "not ready"}`,
    [...rows, `- Review gate: ${describeGate(summary, prefix)}`].join("\n"),
    "The gate and the slash commands need `node` on Claude Code's own PATH, which may be shorter than your shell's. Without it Claude Code shows a hook error, and nothing is reviewed.",
    steps.length > 0 &&
      `## Next steps\n\n${steps.map((step, at) => `${at + 1}. ${step}`).join("\n")}`,
    "## Settings",
    fenced(table(settings)),
    ...warnings.map((warning) => `Warning: ${warning}`),
    config.settings.enabled &&
      paragraphs(
        "To see at all times whether the work is reviewed, add this to ~/.claude/settings.json. If you have a status line already, run the command from your own script.",
        fenced(`"statusLine": ${JSON.stringify(summary.status_line)}`),
      ),
    "To let Claude start reviews and tasks without asking, add the rules that you want to permissions.allow in Claude Code's settings:",
    fenced(permission_rules.map((rule) => JSON.stringify(rule)).join(",\n")),
  );
}

/** Under the names that the project's file has for them. */
export function listSettings({
  settings,
  sources,
}: Config): { name: string; value: Settings[keyof Settings]; source: SettingSource }[] {
  return (Object.keys(settings) as (keyof Settings)[]).map((name) => ({
    name: name === "max_parts" || name === "skip" ? name : `gate.${name}`,
    value: settings[name],
    source: sources[name],
  }));
}

function showValue(value: Settings[keyof Settings]): string {
  if (value === null) return "as in Codex";
  return oneLine(Array.isArray(value) ? value.join(", ") || "nothing" : String(value), 60);
}

function describeGate({ config, workspace }: SetupSummary, prefix: string): string {
  const { settings, sources, user } = config;
  if (!settings.enabled && sources.enabled === "environment")
    return "off everywhere, because CODEX_CC_GATE is off";
  const origin =
    user.checkout !== null && user.checkout !== workspace ? `, following ${user.checkout}` : "";
  if (!settings.enabled) return `off${origin} (${prefix}setup --enable-review-gate turns it on)`;
  return `on for ${workspace}${origin}; each review uses your Codex quota`;
}
