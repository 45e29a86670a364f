import { codexReviewer, type PartNumber, type Reviewer } from "@codex-cc/review-engine";
import type { ModelOptions } from "../../codex/options.ts";
import { codexSettings } from "../../codex/settings.ts";
import type { Context } from "../../runtime/context.ts";
import { tryWrite } from "../../state/write.ts";
import { oneLine } from "../../text/clip.ts";
import { count } from "../../text/count.ts";
import { saveThread } from "../threads/index.ts";

/** Codex, showing each part's progress and recording its thread for a follow-up. */
export function reviewerWithProgress(
  root: string,
  options: ModelOptions,
  context: Context,
): Reviewer {
  const { home, session, progress } = context;
  const { model, effort, profile } = options;
  const settings = codexSettings(options, context, (id) => {
    // If this fails the report cannot be saved either, and the user hears of that.
    tryWrite(() =>
      saveThread(home, { id, session, workspace: root, cwd: root, model, effort, profile }),
    );
  });
  const label = (part: PartNumber) =>
    part.count > 1 ? `Part ${part.number} of ${part.count}: ` : "";
  return {
    ...codexReviewer({
      ...settings,
      cwd: root,
      onEvent: (event, part) => settings.onEvent(event, label(part)),
    }),
    onPartEnd({ verdict, summary, claims }, part) {
      const outcome =
        verdict === "not-reviewed"
          ? `not reviewed. ${oneLine(summary, 100)}`
          : `reviewed${claims.length > 0 ? `, ${count(claims.length, "finding")}` : ""}`;
      if (part.count > 1) progress.note(label(part) + outcome);
    },
  };
}
