// Reads Codex's files to learn what they may set, such as permissions about which Codex must be asked. It starts no process.
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import {
  locateConfiguration,
  parseToml,
  PROFILE_ENDING,
  readAs,
  readText,
  toConfigFile,
} from "../config-files.ts";
import { CodexError } from "../error.ts";
import { findCodexHome } from "../home.ts";
import type { CodexOptions } from "./access.ts";

const MANAGED_PREFERENCES = "/Library/Managed Preferences";
const REQUIREMENT = /allowed_|permissions|sandbox|approval/;
const APPROVAL_HOOK = /PermissionRequest/;
// A catalogue has each model's instructions.
const INSTRUCTIONS = /instructions|compact_prompt|model_catalog_json/;

/** A field can be set wrongly, as by a project's file that Codex does not trust. */
export interface ConfigurationScan {
  hasPermissionProfile: boolean;
  /** The user's permission profile, if it is not built in and some profile denies files. */
  denyingProfile: string | undefined;
  hasRequirements: boolean;
  /** A hook that can approve a command's request to leave the sandbox. */
  hasApprovalHook: boolean;
}

export function scanConfiguration(options: CodexOptions): ConfigurationScan {
  const { env = process.env } = options;
  const { home, system, projects, userFiles } = locateConfiguration(options);
  const folders = [home, system, ...projects];
  // The first `default_permissions` found is used. Projects come last, because Codex reads only trusted ones.
  const own = readSettings([...userFiles, ...projects.map(toConfigFile)]);
  const managed = readSettings([
    join(system, "requirements.toml"),
    join(system, "managed_config.toml"),
    join(home, "managed_config.toml"),
  ]);
  // Its format is undocumented, so it is searched as text.
  const cloud = readText(join(home, "cloud-config-bundle-cache.json"));
  const hooks = folders.map((folder) => readText(join(folder, "hooks.json")));
  const isManagedMac = [MANAGED_PREFERENCES, join(MANAGED_PREFERENCES, env.USER ?? "")].some(
    (folder) => existsSync(join(folder, "com.openai.codex.plist")),
  );
  return {
    hasPermissionProfile: mayHaveKey(own, /^default_permissions$/),
    denyingProfile: findDenyingProfile(own),
    hasRequirements: isManagedMac || mayHaveKey(managed, REQUIREMENT) || REQUIREMENT.test(cloud),
    hasApprovalHook:
      mayHaveKey([...own, ...managed], APPROVAL_HOOK) ||
      [cloud, ...hooks].some((text) => APPROVAL_HOOK.test(text)),
  };
}

export function mayGiveInstructions(folder: string): boolean {
  return mayHaveKey(readSettings([toConfigFile(folder)]), INSTRUCTIONS);
}

/** Given an unknown profile, Codex silently runs on its default configuration. */
export function assertProfileExists(options: CodexOptions): void {
  const { profile } = options;
  if (profile === undefined) return;
  const home = findCodexHome(options);
  if (existsSync(join(home, profile + PROFILE_ENDING))) return;
  const names = (existsSync(home) ? readdirSync(home) : [])
    .filter((name) => name.endsWith(PROFILE_ENDING))
    .map((name) => name.slice(0, -PROFILE_ENDING.length));
  const known = names.length > 0 ? `Its profiles are: ${names.sort().join(", ")}.` : "It has none.";
  throw new CodexError(
    "invalid-input",
    `Codex has no profile ${JSON.stringify(profile)}. ${known} A profile is a file <name>${PROFILE_ENDING} in ${home}.`,
  );
}

/** A key at any depth of a TOML file, and its value. `undefined` stands for a file that does not parse. */
type Setting = [key: string, value: unknown] | undefined;

function readSettings(files: string[]): Setting[] {
  return files.flatMap((file) => {
    const table = readAs(parseToml, file);
    return table ? listSettings(table) : [undefined];
  });
}

function listSettings(table: unknown): NonNullable<Setting>[] {
  const entries = typeof table === "object" && table !== null ? Object.entries(table) : [];
  return [...entries, ...entries.flatMap(([, value]) => listSettings(value))];
}

/** Codex may accept a file that does not parse here, so such a file could have any key. */
function mayHaveKey(settings: Setting[], key: RegExp): boolean {
  return settings.some((setting) => setting === undefined || key.test(setting[0]));
}

function findDenyingProfile(settings: Setting[]): string | undefined {
  const valuesOf = (key: string) =>
    settings.flatMap((each) => (each?.[0] === key ? [each[1]] : []));
  const [name] = valuesOf("default_permissions");
  const denies = listSettings(valuesOf("permissions")).some(
    ([key, value]) => key === ":minimal" || value === "deny" || value === "none",
  );
  return denies && typeof name === "string" && !name.startsWith(":") ? name : undefined;
}
