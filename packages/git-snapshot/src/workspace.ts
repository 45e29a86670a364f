// Reads `.git` and `.gitmodules` instead of running Git, for callers that cannot afford to start a
// process, or that need an answer when Git is missing or broken.
import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";

export interface Workspace {
  /** The real path of the Git root, or of the directory outside Git. */
  root: string;
  inGit: boolean;
  /** The same for all worktrees of a repository: the main checkout, or else Git's own folder. */
  repository: string;
}

export function findWorkspace(directory: string): Workspace {
  const start = realPath(directory);
  for (let root = start; ; root = dirname(root)) {
    const gitFolder = findGitFolder(root);
    if (gitFolder) return { root, inGit: true, repository: findMainCheckout(root, gitFolder) };
    if (dirname(root) === root) return { root: start, inGit: false, repository: start };
  }
}

/** Like `findWorkspace`, but a submodule counts as its parent repository. */
export function findOuterWorkspace(directory: string): Workspace {
  const workspace = findWorkspace(directory);
  const above = dirname(workspace.root);
  if (!workspace.inGit || above === workspace.root) return workspace;
  const parent = findWorkspace(above);
  const path = relative(parent.root, workspace.root).replaceAll(sep, "/");
  const modules = readText(join(parent.root, ".gitmodules")) ?? "";
  const paths = [...modules.matchAll(/^\s*path\s*=\s*"?(.*?)"?\s*$/gm)].map((match) => match[1]);
  return parent.inGit && paths.includes(path) ? findOuterWorkspace(parent.root) : workspace;
}

export function repositoryName({ repository }: Workspace): string {
  return basename(repository).replace(/(.)\.git$/, "$1");
}

/** A text that changes whenever `HEAD` moves, even if it moves back. It is empty without a reflog. */
export function stampReflog(root: string): string {
  const folder = findGitFolder(root) ?? root;
  const [stat] = ["logs/HEAD", "reftable/tables.list"].flatMap(
    (name) => statSync(join(folder, name), { throwIfNoEntry: false }) ?? [],
  );
  return stat ? `${stat.size} ${stat.mtimeMs}` : "";
}

/** The roots of the repository's other working trees. */
export function listOtherWorktrees({ root, repository }: Workspace): string[] {
  const folder = join(findGitFolder(repository) ?? repository, "worktrees");
  const linked = (existsSync(folder) ? readdirSync(folder) : []).flatMap((name) => {
    const dotGit = readText(join(folder, name, "gitdir"))?.trim();
    return dotGit ? realPath(dirname(resolve(folder, name, dotGit))) : [];
  });
  return [repository, ...linked].filter((each) => each !== root && findGitFolder(each));
}

/** The commits that a merge in progress is bringing in. */
export function readMergeHeads(root: string): string[] {
  const text = readText(join(findGitFolder(root) ?? root, "MERGE_HEAD"));
  return text?.match(/^[\da-f]{40,64}$/gm) ?? [];
}

/** Whether a real path is a `.git` folder, or lies inside one. */
export function isInGitFolder(path: string): boolean {
  return path.split(sep).includes(".git");
}

/** Whether `path` is `folder` or lies below it. Both must be real paths. */
export function isWithin(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== ".." && !isAbsolute(way);
}

/** The native call also settles the case of each name on macOS and Windows. */
export function realPath(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    return resolve(path);
  }
}

function findGitFolder(root: string): string | undefined {
  const dotGit = join(root, ".git");
  if (!existsSync(dotGit)) return undefined;
  if (existsSync(join(dotGit, "HEAD"))) return dotGit;
  const link = /^gitdir: (.+)/.exec(readText(dotGit) ?? "")?.[1];
  return link === undefined ? undefined : resolve(root, link);
}

function findMainCheckout(root: string, gitFolder: string): string {
  const link =
    gitFolder === join(root, ".git") ? undefined : readText(join(gitFolder, "commondir"));
  if (link === undefined) return root;
  const common = realPath(resolve(gitFolder, link.trim()));
  return basename(common) === ".git" ? dirname(common) : common;
}

function readText(path: string): string | undefined {
  try {
    return readFileSync(path, "utf8");
  } catch {
    return undefined;
  }
}
