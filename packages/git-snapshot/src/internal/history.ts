// Commits: where a branch began, which are one's own, and which are not pushed.
export { listAddedFiles, listCommits } from "../history/added-files.ts";
export { isAncestor } from "../history/ancestry.ts";
export { findBranch } from "../history/find-repository.ts";
export { findForkPointOf } from "../history/fork-point.ts";
export { readMessages } from "../history/messages.ts";
export { hasObject, resolveTip, type Tip } from "../history/tip.ts";
export { findLeftBehind, type LeftBehind } from "../own-work/left-behind.ts";
export { type HistoryMark, markHistory } from "../own-work/mark.ts";
export type { WorkStart } from "../own-work/ownership.ts";
export type { Range } from "../own-work/others.ts";
export { type OwnWork, readOwnWork } from "../own-work/read.ts";
export { findRecentWork, type RecentWork } from "../own-work/recent.ts";
export { type Bookmark, findSetAside, type Holder, placeBookmark } from "../own-work/set-aside.ts";
export { findUnpushed, listRemotes, type Remote, type Unpushed } from "../own-work/unpushed.ts";
export { fetchPullRequest, findRemoteDefault, type PullRequest } from "../history/remote.ts";
