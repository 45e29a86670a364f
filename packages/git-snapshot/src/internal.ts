// For the other packages of codex-cc. Nothing here is promised to stay from one release to the next.
export { findAttributes } from "./attributes.ts";
export {
  type AppliedUndo,
  applyUndo,
  copyReplacedFiles,
  type FailedStep,
  tidyAfterKilledUndo,
} from "./checkpoint/apply.ts";
export { findChangesSince } from "./checkpoint/changes.ts";
export { listNeededCopies } from "./checkpoint/copies.ts";
export { buildRunPatch, type PatchedFile } from "./checkpoint/patch.ts";
export { toRunChange, type UndoPlan, type UndoProblem } from "./checkpoint/plan.ts";
export { prepareUndo, type RunToUndo } from "./checkpoint/prepare.ts";
export type { LateSave } from "./checkpoint/set-aside.ts";
export { takeCheckpoint } from "./checkpoint/take.ts";
export type { Checkpoint, CheckpointOptions, RunChange } from "./checkpoint/types.ts";
export {
  describeVersionChanges,
  type FileChange,
  listFileChanges,
} from "./compare/file-changes.ts";
export { type FilePatch, readPatches } from "./compare/file-patches.ts";
export { matchPathspecs } from "./compare/pathspecs.ts";
export { readDiskClock } from "./disk/clock.ts";
export { emptyTree } from "./git/objects.ts";
export { readGitVersion } from "./git/version.ts";
export { listAddedFiles, listCommits } from "./history/added-files.ts";
export { isAncestor } from "./history/ancestry.ts";
export { findBranch } from "./history/find-repository.ts";
export { findForkPointOf } from "./history/fork-point.ts";
export { hasObject, resolveTip, type Tip } from "./history/tip.ts";
export { findLeftBehind, type LeftBehind } from "./own-work/left-behind.ts";
export { type HistoryMark, markHistory } from "./own-work/mark.ts";
export type { WorkStart } from "./own-work/ownership.ts";
export type { Range } from "./own-work/others.ts";
export { type OwnWork, readOwnWork } from "./own-work/read.ts";
export { type Bookmark, findSetAside, type Holder, placeBookmark } from "./own-work/set-aside.ts";
export { findUnpushed, listRemotes, type Remote, type Unpushed } from "./own-work/unpushed.ts";
export { byPath, showPath } from "./paths.ts";
export { isSecretName } from "./secret-names.ts";
export { findIgnored } from "./snapshot/ignored.ts";
export { listTopFiles } from "./snapshot/list-files.ts";
export { findVersionsInTree, readFilesInTree } from "./snapshot/read-many.ts";
export { takeSnapshotOrThrow } from "./snapshot/take.ts";
export { listOnlyStaged, storeStagedTree } from "./staged.ts";
export { listVersionChanges } from "./versions/list.ts";
export { mergeVersions } from "./versions/merge.ts";
export { readVersions } from "./versions/read.ts";
export { type Version, type VersionChange, versionOf } from "./versions/version.ts";
export {
  findOuterWorkspace,
  findWorkspace,
  isInGitFolder,
  isWithin,
  realPath,
  repositoryName,
  stampReflog,
  type Workspace,
} from "./workspace.ts";
