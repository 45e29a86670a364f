// A search of the text of Codex's files. It starts no process, so users with nothing in them pay nothing.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { CodexError } from "../error.ts";
import { findCodexHome } from "../home.ts";
import type { CodexOptions } from "./access.ts";
import { listAncestors } from "./paths.ts";

const PROFILE_ENDING = ".config.toml";
const MANAGED_PREFERENCES = "/Library/Managed Preferences";

/** Each errs on the side of finding something, as in a file that Codex does not trust. */
export interface Signs {
  hasPermissionProfile: boolean;
  /** The user's permission profile, if it is not built in and some profile denies files. */
  denyingProfile: string | undefined;
  hasRequirements: boolean;
  /** A hook that can approve a command's request to leave the sandbox. */
  hasApprovalHook: boolean;
}

export function scanConfiguration(options: CodexOptions): Signs {
  const { cwd, profile, env = process.env } = options;
  const home = findCodexHome(options);
  const system =
    process.platform === "win32"
      ? join(env.ProgramData ?? "C:\\ProgramData", "OpenAI", "Codex")
      : "/etc/codex";
  const projects = listAncestors(resolve(cwd)).map((folder) => join(folder, ".codex"));
  const administered = readWithoutComments([
    join(system, "requirements.toml"),
    join(system, "managed_config.toml"),
    join(home, "managed_config.toml"),
    join(home, "cloud-config-bundle-cache.json"),
  ]);
  const layers = (folders: string[]) =>
    folders.flatMap((folder) => [join(folder, "config.toml"), join(folder, "hooks.json")]);
  // The likeliest to decide come first. A project's own counts only if it is trusted.
  const own = readWithoutComments([
    ...(profile === undefined ? [] : [join(home, profile + PROFILE_ENDING)]),
    ...layers([home, system, ...projects]),
  ]);
  const named = /default_permissions["']?\s*=\s*["']([^"'\n]+)/.exec(own)?.[1];
  const denies = /=\s*["'](deny|none)["']|:minimal/.test(own);
  const isManagedMac = [MANAGED_PREFERENCES, join(MANAGED_PREFERENCES, env.USER ?? "")].some(
    (folder) => existsSync(join(folder, "com.openai.codex.plist")),
  );
  return {
    hasPermissionProfile: own.includes("default_permissions"),
    denyingProfile: denies && !named?.startsWith(":") ? named : undefined,
    hasRequirements: isManagedMac || /allowed_|permissions|sandbox|approval/.test(administered),
    hasApprovalHook: (own + administered).includes("PermissionRequest"),
  };
}

/** Codex would run on its default configuration, and say nothing. */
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

function readWithoutComments(files: string[]): string {
  const texts = files.map((file) => {
    try {
      return readFileSync(file, "utf8");
    } catch {
      // Most do not exist, and Codex reports one that it cannot read.
      return "";
    }
  });
  return texts.join("\n").replaceAll(/^[ \t]*#.*/gm, "");
}
