import { expect, test } from "vitest";
import { markHistory, readOwnWork } from "../src/internal/history.ts";
import { cloneOf, useRepository } from "./support/repositories.ts";

const AS_MATE = "GIT_AUTHOR_EMAIL=mate@example.com GIT_COMMITTER_EMAIL=mate@example.com";
const AS_BOT = "GIT_AUTHOR_EMAIL=bot@example.com GIT_COMMITTER_EMAIL=bot@example.com";
/** Colocated jj 0.40 writes this entry for `new`, `commit`, `squash` and `rebase` alike. */
const JJ_MOVES_TO = "git update-ref --no-deref -m 'export from jj' HEAD";
const JJ_FETCH =
  "git fetch -q --prune --no-write-fetch-head -- origin '+refs/heads/*:refs/remotes/origin/*'";

const newCommit = (subject: string, parent = "HEAD", identity = "") =>
  `$(${identity} git commit-tree -p ${parent} -m ${subject} HEAD^{tree})`;

/** A session in a clone, after whose start a teammate has pushed two commits. */
async function startSession() {
  const remote = useRepository();
  const repo = cloneOf(remote);
  const options = { env: repo.env };
  const commit = repo.git("rev-parse", "HEAD");
  const start = { commit, ...(await markHistory(repo.root, options)) };
  for (const subject of ["first", "second"])
    remote.sh(`${AS_MATE} git commit -q --allow-empty -m ${subject}`);

  /** The subjects of the session's commits, and of the one that they were begun on. */
  const workAfter = async (script: string) => {
    repo.sh(script);
    const head = repo.git("rev-parse", "HEAD");
    const work = await readOwnWork(repo.root, start, { head, idLength: head.length }, options);
    const subjectOf = (id: string) => repo.git("log", "-1", "--format=%s", id);
    return {
      own: [...work.ownUnderHead, ...work.ownElsewhere].map(subjectOf),
      base: work.base === commit ? "start" : subjectOf(work.base),
    };
  };
  return { remote, repo, workAfter };
}

test.each([
  ["jj new", `${JJ_FETCH}; ${JJ_MOVES_TO} origin/main`, "second"],
  ["jj new, below the fetched tip", `${JJ_FETCH}; ${JJ_MOVES_TO} origin/main~`, "first"],
  ["update-ref of HEAD", "git fetch -q; git update-ref HEAD origin/main", "second"],
  [
    "update-ref of the branch",
    "git fetch -q; git update-ref refs/heads/main origin/main",
    "second",
  ],
  ["update-ref with a message", "git fetch -q; git update-ref -m sync HEAD origin/main", "second"],
  ["a fetch into the branch", "git fetch -qu origin main:main", "second"],
])("a teammate's commit is not the session's after %s", async (_name, script, base) => {
  const { workAfter } = await startSession();
  expect(await workAfter(script)).toEqual({ own: [], base });
});

test.each([
  ["jj", JJ_MOVES_TO, ""],
  ["jj under another address", JJ_MOVES_TO, AS_BOT],
  ["commit-tree", "git update-ref HEAD", ""],
  ["commit-tree under another address", "git update-ref HEAD", AS_BOT],
])("a commit made with %s is the session's, even once pushed", async (_name, moveTo, identity) => {
  const { workAfter } = await startSession();
  const work = { own: ["mine"], base: "second" };
  const mine = newCommit("mine", "HEAD", identity);
  expect(await workAfter(`${JJ_FETCH}; ${moveTo} origin/main; ${moveTo} ${mine}`)).toEqual(work);
  expect(await workAfter("git push -q origin HEAD:refs/heads/topic; git fetch -q")).toEqual(work);
});

test("a commit stays the session's when a later fetch brings it back", async () => {
  const { remote, repo, workAfter } = await startSession();
  repo.sh(`${JJ_MOVES_TO} ${newCommit("mine", "HEAD", AS_BOT)}`);
  repo.sh("git push -q origin HEAD:refs/heads/topic");
  remote.sh(`git update-ref refs/heads/topic ${newCommit("third", "topic", AS_MATE)}`);
  const later = `GIT_COMMITTER_DATE="@${Math.floor(Date.now() / 1000) + 5} +0000"`;
  const script = `${later} git fetch -q; ${later} ${JJ_MOVES_TO} origin/topic`;
  expect(await workAfter(script)).toEqual({ own: ["mine"], base: "start" });
});

test("a commit that no reflog shows being fetched counts as the session's", async () => {
  const { workAfter } = await startSession();
  const script = "git fetch -q; rm -r .git/logs/refs/remotes; git update-ref HEAD origin/main";
  expect((await workAfter(script)).own).toEqual(["second"]);
});

test("in a repository with no remote, a commit made with jj is the session's", async () => {
  const { workAfter } = await startSession();
  const script = `git remote remove origin; ${JJ_MOVES_TO} ${newCommit("mine", "HEAD", AS_BOT)}`;
  expect(await workAfter(script)).toEqual({ own: ["mine"], base: "start" });
});
