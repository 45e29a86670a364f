// What Codex would take from the working tree as instructions.
import { readdirSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { setting } from "../exec/setting.ts";
import type { Access } from "./access.ts";
import { mayGiveInstructions } from "./configuration.ts";

const SKILL_FOLDERS = [".agents/skills", ".codex/skills"];

/** The same access, for a run in `root` that is to take no instructions from the files there. */
export function withoutProjectInstructions(access: Access, root: string): Access {
  // Codex loads a skill that the prompt names as `$name`, as any diff can. It has no setting against all of them.
  const skills = SKILL_FOLDERS.flatMap((folder) => findSkills(join(root, folder), new Set()));
  const disabled = skills.map((path) => ({ path, enabled: false }));
  // No setting restores Codex's own instructions, so the whole file must go. `access` has its denials already.
  const untrusted = mayGiveInstructions(join(root, ".codex"))
    ? { [root]: { trust_level: "untrusted" } }
    : undefined;
  const off = [
    ...setting("projects", untrusted),
    ...setting("project_doc_max_bytes", 0),
    ...setting("skills.include_instructions", false),
    ...setting("skills.config", disabled.length > 0 ? disabled : undefined),
  ];
  return { ...access, arguments: [...access.arguments, ...off] };
}

/** Like Codex, it follows symbolic links. */
function findSkills(path: string, seen: Set<string>): string[] {
  try {
    const folder = realpathSync(path);
    if (seen.has(folder)) return [];
    seen.add(folder);
    return readdirSync(folder).flatMap((name) => [
      ...(name === "SKILL.md" ? [join(folder, name)] : []),
      ...findSkills(join(folder, name), seen),
    ]);
  } catch {
    // It is a file, or Codex cannot read it either.
    return [];
  }
}
