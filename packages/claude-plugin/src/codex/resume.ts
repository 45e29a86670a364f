import { scanConfiguration } from "@codex-cc/codex-runner/internal";
import type { Environment } from "../runtime/host.ts";

/**
 * The options that `codex resume` needs, each with its leading space. Under denials a run has a
 * permission profile of its own, and Codex continues its thread only when another is named.
 */
export function findResumeOptions(
  cwd: string,
  profile: string | undefined,
  env: Environment,
): string {
  const { denyingProfile } = scanConfiguration({ cwd, profile, env });
  if (denyingProfile === undefined) return "";
  const asWord = (name: string) => (/^[\w.-]+$/.test(name) ? name : "<name>");
  return `${profile ? ` --profile ${asWord(profile)}` : ""} -c default_permissions=${asWord(denyingProfile)}`;
}
