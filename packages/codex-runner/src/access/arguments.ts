// The three ways to tell Codex what its commands may do.
import { flag, setting, type SettingValue } from "../exec/setting.ts";
import { type Grant, listWritableFolders } from "./access.ts";

export const BUILT_IN_PROFILES = {
  "read-only": ":read-only",
  "workspace-write": ":workspace",
  "danger-full-access": ":danger-full-access",
} as const;

// Codex would merge it with a configured profile of the same name, and what that allows.
const OWN_PROFILE = `codex-cc-${Math.random().toString(36).slice(2)}`;

/** By `--sandbox`, which discards the user's permission profile. */
export function sandboxArguments(grant: Grant): string[] {
  const { sandbox, network } = grant;
  const isWorkspace = sandbox === "workspace-write";
  return [
    ...flag("sandbox", sandbox),
    // Requirements that list permission profiles silently put their default in the flag's place,
    // unless a profile is named. If they refuse the one that is named, Codex says so.
    ...(isWorkspace && network
      ? ownProfileArguments(grant, {})
      : profileArguments(grant, BUILT_IN_PROFILES[sandbox])),
    ...setting("sandbox_workspace_write.network_access", isWorkspace ? network : undefined),
    // Otherwise a follow-up keeps the folders that were added to earlier turns.
    ...setting("sandbox_workspace_write.writable_roots", isWorkspace ? [] : undefined),
  ];
}

/** By a profile that is made for this run, with `readRules` added to its `filesystem`. */
export function ownProfileArguments(
  grant: Grant,
  readRules: Record<string, SettingValue>,
): string[] {
  // Named one by one, because `:workspace` would take in the folders of a thread's earlier turns.
  const folders = listWritableFolders(grant);
  const writable = folders.length > 0 ? [...folders, ":tmpdir", ":slash_tmp"] : [];
  return [
    ...setting(`permissions.${OWN_PROFILE}`, {
      extends: BUILT_IN_PROFILES["read-only"],
      network: { enabled: grant.network },
      filesystem: { ...Object.fromEntries(writable.map((path) => [path, "write"])), ...readRules },
    }),
    ...profileArguments(grant, OWN_PROFILE),
  ];
}

/** By a profile that exists. */
export function profileArguments({ addDirs }: Grant, name: string): string[] {
  return [
    ...setting("default_permissions", name),
    ...setting("approval_policy", "never"),
    // Where requirements forbid `never`, a request to leave the sandbox then goes to the user, whom
    // `codex exec` cannot ask, and not to a model that may approve it.
    ...setting("approvals_reviewer", "user"),
    ...addDirArguments(addDirs),
  ];
}

export function addDirArguments(folders: readonly string[]): string[] {
  return folders.flatMap((folder) => flag("add-dir", folder));
}
