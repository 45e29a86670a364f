import { parse, resolve } from "node:path";
import * as z from "zod/mini";
import { CodexError } from "../error.ts";
import { explainFailure, findFatalError } from "../exec/failure.ts";
import { flag, setting } from "../exec/setting.ts";
import { parseLine } from "../lines.ts";
import { runToEnd } from "../process/start.ts";
import type { CodexOptions } from "./access.ts";

/** One rule of a permission profile. The rule with the longest path wins, and on a tie a denial. */
export interface Entry {
  access: "deny" | "read" | "write";
  /** Absolute, or one of Codex's names `:minimal`, `:tmpdir` and `:slash_tmp`. */
  path: string;
  isGlob: boolean;
}

export interface Permissions {
  isSandboxed: boolean;
  entries: Entry[];
  /** How many folders deep Codex looks for the files that a glob denies. */
  globDepth: number | undefined;
  hasNetwork: boolean;
  /** A model decides on a command's request to leave the sandbox. */
  hasAutomaticApprovals: boolean;
}

interface Places {
  cwd: string;
  tmpdir: string | undefined;
}

const inputSchema = z.array(
  z.object({
    content: z.optional(z.array(z.object({ text: z.optional(z.string()) }))),
  }),
);

const ENTRY = /<entry access="(deny|read|write)"[^>]*><(path|glob|special)>([^<]*)</g;
const ESCAPES: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'" };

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

/** Reads the output of `codex debug prompt-input`. Returns nothing unless it understands every rule. */
export function parsePermissions(output: string, places: Places): Permissions | undefined {
  const texts = (inputSchema.safeParse(parseLine(output)).data ?? []).flatMap(({ content = [] }) =>
    content.map(({ text = "" }) => text),
  );
  // Matched by their first words, because a project's AGENTS.md is among the texts and may quote anything.
  const [instructions, context] = ["<permissions instructions>", "<environment_context>"].map(
    (start) => texts.findLast((text) => text.trimStart().startsWith(start)),
  );
  const profile = /<permission_profile [^]*<\/permission_profile>/.exec(context ?? "")?.[0];
  const network = /Network access is (\w+)/.exec(instructions ?? "")?.[1];
  if (!profile || !network || !instructions) return undefined;

  const entries = [...profile.matchAll(ENTRY)].map(([, access, kind, escaped = ""]): Entry => {
    const value = escaped.replaceAll(/&(\w+);/g, (whole, name: string) => ESCAPES[name] ?? whole);
    const path = kind === "special" ? locateSpecial(value, access === "deny", places) : value;
    return { access: access as Entry["access"], path, isGlob: kind === "glob" };
  });
  if (entries.length !== profile.split("<entry ").length - 1) return undefined;
  const depth = /glob_scan_max_depth="(\d+)"/.exec(profile)?.[1];
  return {
    isSandboxed: profile.includes('<file_system type="restricted"'),
    entries,
    globDepth: depth === undefined ? undefined : Number(depth),
    hasNetwork: network !== "restricted",
    hasAutomaticApprovals: instructions.includes("`approvals_reviewer` is `auto_review`"),
  };
}

/** Temporary folders that are granted keep their names, which tell them from folders that were asked for. */
function locateSpecial(name: string, isDenied: boolean, { cwd, tmpdir }: Places): string {
  if (isDenied && name === ":slash_tmp") return "/tmp";
  if (isDenied && name === ":tmpdir" && tmpdir) return resolve(tmpdir);
  if (name === ":root") return parse(cwd).root;
  const inProject = /^:(?:project|workspace)_roots\/?(.*)/.exec(name)?.[1];
  return inProject === undefined ? name : resolve(cwd, inProject);
}
