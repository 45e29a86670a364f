import { describe, expect, test } from "vitest";
import { findRepository, GitSnapshotError, takeSnapshot } from "../src/index.ts";
import { callAsOrdinaryUser, isRoot, NOBODY } from "./support/ordinary-user.ts";
import { beside, contentsOf, useRepository, wrapGit } from "./support/repositories.ts";

describe.for([takeSnapshot, findRepository].map((call) => ({ name: call.name, call })))(
  "$name",
  ({ call }) => {
    test.for(["home", "nowhere", "project/f", "project/.git", "bare"])(
      "finds no working tree at %s",
      async (name) => {
        const repo = useRepository();
        repo.sh("git init -q --bare ../bare");
        expect(await call(beside(repo, name), { env: repo.env })).toMatchObject({
          kind: "unavailable",
          reason: "not-a-repository",
        });
      },
    );

    test("says that Git is missing", async () => {
      const repo = useRepository();
      expect(await call(repo.root, { env: { PATH: repo.env.HOME } })).toEqual({
        kind: "unavailable",
        reason: "git-missing",
        message: "Git is not on PATH. Install Git 2.39 or later.",
      });
    });

    test("says that Git is too old", async () => {
      const repo = useRepository();
      const env = wrapGit(repo, 'if [ $1 = version ]; then echo "git version 2.38.1"; exit; fi');
      expect(await call(repo.root, { env })).toEqual({
        kind: "unavailable",
        reason: "git-too-old",
        message: "Git 2.38 is too old. Install Git 2.39 or later.",
      });
    });

    test("reports dubious ownership until the user trusts the repository", async () => {
      const repo = useRepository();
      // Only root can give files away. For everyone else, Git has a switch that pretends.
      if (isRoot) repo.sh(`chown -R ${NOBODY} .`);
      const env = isRoot ? repo.env : wrapGit(repo, "export GIT_TEST_ASSUME_DIFFERENT_OWNER=1");
      expect(await call(repo.root, { env })).toEqual({
        kind: "unavailable",
        reason: "dubious-ownership",
        message: `Git refuses the repository at ${repo.root} because another user owns it. If you trust it, run: git config --global --add safe.directory ${repo.root}`,
      });
      repo.git("config", "--global", "safe.directory", repo.root);
      expect(await call(repo.root, { env })).toMatchObject({ root: repo.root });
    });
  },
);

test("refuses too many files or bytes before storing any, and names the folder", async () => {
  const repo = useRepository();
  repo.sh(
    "mkdir node_modules; echo 1 > f; for n in $(seq 10001); do echo 1 > node_modules/$n; done",
  );
  const objects = repo.git("count-objects");
  const advice = 'Commit them or add them to .gitignore, starting with "node_modules/".';
  expect(await takeSnapshot(repo.root, { env: repo.env })).toEqual({
    kind: "unavailable",
    reason: "too-many-files",
    message: `10002 files are changed or untracked, and the limit is 10000. ${advice}`,
  });
  expect(
    await takeSnapshot(repo.root, { env: repo.env, maxChangedFiles: 10_002, maxNewBytes: 20_000 }),
  ).toEqual({
    kind: "unavailable",
    reason: "too-many-bytes",
    message: `Changed and untracked files hold 20004 bytes, and the limit is 20000. ${advice}`,
  });
  expect(repo.git("count-objects")).toBe(objects);
});

test("counts the files of nested repositories against the same limit", async () => {
  const repo = useRepository();
  repo.sh("git init -q e; touch a b e/a e/b");
  expect(await takeSnapshot(repo.root, { env: repo.env, maxChangedFiles: 4 })).toMatchObject({
    reason: "too-many-files",
  });
});

test("times out, or stops when aborted, where a FIFO blocks Git", async () => {
  const repo = useRepository();
  repo.sh("mkfifo .gitignore");
  expect(await takeSnapshot(repo.root, { env: repo.env, timeoutMs: 300 })).toMatchObject({
    reason: "timeout",
  });
  for (const signal of [AbortSignal.abort(), AbortSignal.timeout(200)]) {
    const error = await takeSnapshot(repo.root, { env: repo.env, signal }).catch(
      (cause: unknown) => cause,
    );
    expect(error).toBeInstanceOf(GitSnapshotError);
    expect(error).toMatchObject({ code: "aborted" });
  }
});

test("passes on what Git says about a damaged index", async () => {
  const repo = useRepository();
  repo.write({ ".git/index": "damaged" });
  expect(await takeSnapshot(repo.root, { env: repo.env })).toMatchObject({
    reason: "git-failed",
    message: expect.stringContaining("index file smaller than expected"),
  });
});

describe("without permission", () => {
  test("an unreadable file becomes a stand-in, and an unreadable folder a warning", () => {
    const repo = useRepository();
    repo.sh("echo secret > s; mkdir closed; touch closed/x; chmod 0 s closed");
    const { tree, warnings } = callAsOrdinaryUser(repo, "takeSnapshot", repo.root);
    expect(warnings).toEqual([
      expect.stringContaining("could not open directory 'closed/'"),
      "s cannot be read, so the snapshot holds a stand-in for it",
    ]);
    expect(contentsOf(repo, tree).s).toContain("reason unreadable");
    repo.sh("chmod 0 s");
    expect(callAsOrdinaryUser(repo, "readWorkingFile", repo.root, "s")).toEqual({
      kind: "unreadable",
      message: "it cannot be read (EACCES)",
    });
  });

  test("a read-only .git serves a clean tree, and fails for a dirty one", () => {
    const repo = useRepository();
    repo.sh("chmod -R a-w .git");
    expect(callAsOrdinaryUser(repo, "takeSnapshot", repo.root).tree).toBe(
      repo.git("rev-parse", "HEAD^{tree}"),
    );
    repo.sh("echo new > f; chmod -R a-w .git");
    expect(callAsOrdinaryUser(repo, "takeSnapshot", repo.root)).toMatchObject({
      reason: "git-failed",
      message: expect.stringContaining("insufficient permission"),
    });
  });

  test.for([true, false])("a read-only folder is skipped by a restore (dry run: %s)", (dryRun) => {
    const repo = useRepository();
    repo.sh("chmod a-w in");
    const files = ["f", "in/i"].map((path) => ({ path, state: { kind: "missing" } }));
    expect(callAsOrdinaryUser(repo, "applyRestore", repo.root, files, { dryRun })).toMatchObject({
      restored: ["f"],
      skipped: [{ path: "in/i", reason: "not-writable" }],
    });
  });
});
