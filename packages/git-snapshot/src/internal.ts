// For the other packages of codex-cc. Nothing here is promised to stay from one release to the next.
export { findAttributes } from "./attributes.ts";
export { applyUndo, copyReplacedFiles } from "./checkpoint/apply.ts";
export { findChangesSince } from "./checkpoint/changes.ts";
export { listNeededCopies } from "./checkpoint/copies.ts";
export { toRunChange, type UndoPlan, type UndoProblem } from "./checkpoint/plan.ts";
export { prepareUndo, type RunToUndo } from "./checkpoint/prepare.ts";
export { takeCheckpoint } from "./checkpoint/take.ts";
export type { Checkpoint, CheckpointOptions, RunChange } from "./checkpoint/types.ts";
export { type FileChange, listFileChanges } from "./compare/file-changes.ts";
export { type FilePatch, readPatches } from "./compare/file-patches.ts";
export { emptyTree } from "./git/objects.ts";
export { readGitVersion } from "./git/version.ts";
export { isAncestor } from "./history/ancestry.ts";
export { byPath, showPath } from "./paths.ts";
export { readFilesInTree, versionOf } from "./snapshot/read-many.ts";
export { takeSnapshotOrThrow } from "./snapshot/take.ts";
export {
  findOuterWorkspace,
  findWorkspace,
  isInGitFolder,
  isWithin,
  realPath,
  repositoryName,
  type Workspace,
} from "./workspace.ts";
