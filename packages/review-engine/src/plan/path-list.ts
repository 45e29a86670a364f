import { showPath } from "@codex-cc/git-snapshot/internal/snapshots";
import { groupBy } from "../group.ts";

const DEEPEST_FOLDER = 4;

/** Names paths in about `maxCharacters`: one by one if they fit, and else by ever larger folders. */
export function listPaths(paths: string[], maxCharacters: number): string[] {
  let names = paths.map(showPath);
  for (let depth = DEEPEST_FOLDER; depth > 0 && names.join("").length > maxCharacters; depth--)
    names = nameFolders(paths, depth);
  let used = 0;
  const shown = names.filter(({ length }) => (used += length) <= maxCharacters);
  return shown.length < names.length
    ? [...shown, `… and ${names.length - shown.length} more`]
    : shown;
}

function nameFolders(paths: string[], depth: number): string[] {
  const folderOf = (path: string) => path.split("/").slice(0, -1).slice(0, depth).join("/");
  return [...groupBy(paths, folderOf)].flatMap(([folder, members]) =>
    folder === "" || members.length === 1
      ? members.map(showPath)
      : `${showPath(`${folder}/`)} (${members.length} files)`,
  );
}
