import { CodexError } from "../error.ts";
import { explainFailure, findFatalError } from "../exec/failure.ts";
import { flag, setting } from "../exec/setting.ts";
import { runToEnd } from "../process/start.ts";
import type { CodexOptions } from "./access.ts";
import { parsePermissions, type Permissions } from "./permissions.ts";

/**
 * What Codex would apply with these arguments. Only the description that it prepares for the model
 * takes in every layer: profiles that extend others, `--profile`, and an administrator's denials.
 */
export async function probePermissions(
  args: string[],
  options: CodexOptions,
): Promise<Permissions> {
  const { interruption, exitCode, stdout, stderr } = await runToEnd(
    [
      ...args,
      ...flag("profile", options.profile),
      ...setting("include_environment_context", true),
      ...setting("include_permissions_instructions", true),
      // Under denials Codex looks for skills and AGENTS.md in a sandbox, with the user's own profile.
      // Bubblewrap would put files in the working tree for that, and may leave them. Landlock puts
      // none: it refuses such a profile, which Codex survives if it need not read AGENTS.md.
      ...setting("features.use_legacy_landlock", true),
      ...setting("project_doc_max_bytes", 0),
      "debug",
      "prompt-input",
    ],
    options,
  );
  const facts = { exitCode, stderr };
  if (interruption) throw new CodexError(interruption.code, interruption.message, facts);
  if (exitCode !== 0) throw explainFailure(findFatalError(stderr), facts);

  const { cwd, env = process.env } = options;
  const permissions = parsePermissions(stdout, { cwd, tmpdir: env.TMPDIR });
  if (permissions) return permissions;
  throw new CodexError(
    "sandbox",
    "Codex has a permission profile or requirements, and did not describe their effect in a known form, so its access cannot be ensured. Update codex-cc and Codex.",
    facts,
  );
}
