import { CodexError, type ErrorFacts } from "../error.ts";
import { redactAndClip } from "../exec/failure.ts";

const FALLBACK = /^Configured value for `(\w+)` is disallowed by requirements/;

/**
 * Requirements can arrive after the access was resolved, as they do from a ChatGPT workspace on the
 * first run. Codex then warns of what it replaced, before it calls the model.
 */
export function assertAccessKept(warnings: string[], facts: ErrorFacts): void {
  const about = (...keys: string[]) =>
    warnings.find((warning) => keys.includes(FALLBACK.exec(warning)?.[1] ?? ""));
  // Approvals that go to the user are all refused, and a reviewer that is never asked approves none.
  const warning =
    about("permission_profile", "sandbox_mode", "default_permissions") ??
    (about("approval_policy") && about("approvals_reviewer"));
  if (!warning) return;
  throw new CodexError(
    "sandbox",
    `Codex was stopped, because your administrator's requirements changed the access that was asked for. Try once more, then ask the administrator to allow it.\nCodex said: ${redactAndClip(warning)}`,
    facts,
  );
}
