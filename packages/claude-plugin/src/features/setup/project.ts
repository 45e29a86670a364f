import type { Snapshot } from "@codex-cc/git-snapshot";
import {
  INSTRUCTIONS_FILE,
  type Project,
  readProject,
  SETTINGS_FILE,
} from "../../config/project.ts";
import type { Check } from "./diagnose.ts";

/** The project's files as `HEAD` has them, and what the user should know of them and of uncommitted edits. */
export async function inspectProject(
  root: string,
  { head, tree }: Pick<Snapshot, "head" | "tree">,
  signal: AbortSignal,
): Promise<{ project: Project; checks: Check[]; warnings: string[] }> {
  const [project, edited] = await Promise.all([
    readProject(root, head, signal),
    readProject(root, tree, signal),
  ]);
  const describe = ({ settings, rules, problems, warnings }: Project) =>
    JSON.stringify([settings, rules.instructions, problems, warnings]);
  const isEdited = describe(project) !== describe(edited);
  const checks: Check[] = [
    {
      name: INSTRUCTIONS_FILE,
      status: project.rules.instructions ? "given to every reviewer" : "none in HEAD",
    },
    ...project.problems.map((problem) => ({
      name: "Project files",
      status: "one cannot be read, so review commands refuse to run",
      nextStep: `${problem} Commit a fix.`,
    })),
  ];
  const aboutEdits = [
    `Uncommitted edits to ${SETTINGS_FILE} or ${INSTRUCTIONS_FILE} apply once they are committed.`,
    ...[...edited.problems, ...edited.warnings].map((mistake) => `In the working tree: ${mistake}`),
  ];
  return { project, checks, warnings: [...project.warnings, ...(isEdited ? aboutEdits : [])] };
}
