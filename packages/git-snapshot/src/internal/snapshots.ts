// The working tree and the index as trees, and what differs between trees.
export { findAttributes } from "../attributes.ts";
export {
  describeVersionChanges,
  type FileChange,
  listFileChanges,
} from "../compare/file-changes.ts";
export { type ComparedFile, type FilePatch, readPatches } from "../compare/file-patches.ts";
export { matchPathspecs } from "../compare/pathspecs.ts";
export { encodingOf, ESCAPED_BYTES, looksBinary } from "../compare/text.ts";
export { emptyTree } from "../git/objects.ts";
export { MAX_COMPARED_BYTES } from "../limits.ts";
export { byPath, showPath } from "../paths.ts";
export { isSecretName } from "../secret-names.ts";
export { findIgnored } from "../snapshot/ignored.ts";
export { listMatchingFiles, listTopFiles } from "../snapshot/list-files.ts";
export { findVersionsInTree, readFilesInTree } from "../snapshot/read-many.ts";
export { takeSnapshotOrThrow } from "../snapshot/take.ts";
export { listOnlyStaged, storeStagedTree } from "../staged.ts";
export { listVersionChanges, pairRenames } from "../versions/changes.ts";
export { applyChange, type Merged } from "../versions/merge.ts";
export { type Version, type VersionChange, versionOf } from "../versions/version.ts";
export { sha256 } from "../sha256.ts";
