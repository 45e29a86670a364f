import type { Plan, ReviewSettings } from "@codex-cc/review-engine";
import type { ModelOptions } from "../../codex/options.ts";
import { codexSettings } from "../../codex/settings.ts";
import type { Context } from "../../runtime/context.ts";
import { tryWrite } from "../../state/write.ts";
import { oneLine } from "../../text/clip.ts";
import { count } from "../../text/count.ts";
import { saveThread } from "../threads/index.ts";

/** Settings that show each part's progress, and record its thread for a follow-up. */
export function settingsWithProgress(
  { target: { root }, parts }: Plan,
  options: ModelOptions,
  context: Context,
): Omit<ReviewSettings, "findAccess"> {
  const { home, session, progress } = context;
  const { model, effort, profile } = options;
  const settings = codexSettings(options, context, (id) => {
    // If this fails the report cannot be saved either, and the user hears of that.
    tryWrite(() =>
      saveThread(home, { id, session, workspace: root, cwd: root, model, effort, profile }),
    );
  });
  if (parts.length <= 1) return { ...settings, onEvent: (event) => settings.onEvent(event) };

  const label = (part: number) => `Part ${part} of ${parts.length}`;
  return {
    ...settings,
    onEvent: (event, part) => settings.onEvent(event, `${label(part)}: `),
    onPartEnd({ verdict, summary, claims }, part) {
      const outcome =
        verdict === "not-reviewed"
          ? `not reviewed. ${oneLine(summary, 100)}`
          : `reviewed${claims.length > 0 ? `, ${count(claims.length, "finding")}` : ""}`;
      progress.note(`${label(part)}: ${outcome}`);
    },
  };
}
