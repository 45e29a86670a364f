// Where a checkout is. Little of this starts Git, so a hook with nothing to do can afford it.
export { readGitVersion } from "../git/version.ts";
export {
  findOuterWorkspace,
  findWorkspace,
  isInGitFolder,
  isWithin,
  listOtherWorktrees,
  realPath,
  repositoryName,
  stampReflog,
  type Workspace,
} from "../workspace.ts";
