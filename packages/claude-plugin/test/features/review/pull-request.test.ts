import { at, lines, reviewAnswer } from "@codex-cc/testkit";
import { sentPaths } from "@codex-cc/testkit/received";
import { expect, test } from "vitest";
import { setUpTeam } from "../gate/setup.ts";

/** Request 873 adds p.txt to the branch `release`, which this clone has never fetched. */
async function setUpRequest(refs: string) {
  const world = await setUpTeam();
  const { mate, matePushes } = world;
  matePushes(() => mate.write({ "main.txt": "main\n" }));
  mate.git("switch", "-qc", "release");
  mate.commit({ "release.txt": "release\n" });
  mate.git("switch", "-qc", "topic");
  const head = mate.commit({ "p.txt": lines({ 5: "bug" }) });
  mate.sh(
    `git switch -qc merged release; git merge -q --no-ff topic -m Merge; git push -q origin ${refs}`,
  );
  return { ...world, head };
}

const GITHUB = "topic:refs/pull/873/head merged:refs/pull/873/merge";

test.each([
  [GITHUB, "873", ["p.txt"]],
  [GITHUB.replaceAll("pull", "merge-requests"), "!873", ["p.txt"]],
  ["topic:refs/pull/873/head", "#873", ["p.txt", "release.txt"]],
  [GITHUB, "873 --base origin/main", ["main.txt", "p.txt", "release.txt"]],
])("with %s, --pr %s sends %j and changes no file or ref", async (refs, args, paths) => {
  const { model, repo, json, head } = await setUpRequest(refs);
  repo.write({ "mine.txt": "uncommitted\n" });
  const before = repo.describeAll();
  expect(await json(["review", "--pr", ...args.split(" ")])).toMatchObject({
    verdict: "approve",
    branch: "origin/pull/873",
    target: { head, source: "commit" },
  });
  expect([sentPaths(model.last), repo.describeAll()]).toEqual([paths, before]);
});

test("a fork's request is found upstream, with the user's own Git configuration", async () => {
  const { repo, cli } = await setUpRequest(GITHUB);
  repo.sh(
    "git init -q --bare ../fork; git remote set-url origin ../fork; git remote add upstream team:",
  );
  const env = {
    GIT_CONFIG_COUNT: "1",
    GIT_CONFIG_KEY_0: "url.../remote.insteadOf",
    GIT_CONFIG_VALUE_0: "team:",
  };
  expect((await cli(["review", "--pr=873"], { env })).stdout).toContain(
    "pull request 873 of upstream",
  );
});

test.each([
  ["", "87", 2, "there is no pull or merge request 87 in origin."],
  ["git push -q origin origin/main:refs/pull/5/head", "5", 2, "is merged already"],
  ["", "abc", 2, '--pr takes the number of a pull or merge request, not "abc".'],
  ["", "873 --staged", 2, "--staged"],
  ["git remote remove origin", "873", 2, "has no remote"],
  ["git remote set-url origin ../gone", "873", 1, "does not appear to be a git repository"],
])("%s --pr %s is exit %i", async (script, args, code, message) => {
  const { model, repo, cli } = await setUpRequest(GITHUB);
  repo.sh(script);
  const { exitCode, stderr } = await cli(["review", "--pr", ...args.split(" ")]);
  expect([exitCode, stderr, model.requests]).toEqual([code, expect.stringContaining(message), []]);
});

test("a later push resolves a request's finding", async () => {
  const { model, mate, json } = await setUpRequest(GITHUB);
  model.queue(reviewAnswer([at(5, { file: "p.txt" })]));
  const { id } = (await json(["adversarial-review", "--pr", "873"])).findings[0];
  mate.sh(
    "git switch -q topic; sed -i s/bug/fixed/ p.txt; git commit -qam fix; git push -q origin topic:refs/pull/873/head",
  );
  expect((await json(["adversarial-review", "--pr", "873"])).resolved).toEqual([id]);
});

test.each(["--pr 873", "--head origin/topic"])(
  "after %s, a read-only rescue gets the finding and can read its commit",
  async (args) => {
    const { model, repo, cli, head } = await setUpRequest(`${GITHUB} topic`);
    if (args.startsWith("--head")) repo.git("fetch", "-q");
    model.queue(reviewAnswer([at(5, { file: "p.txt" })]));
    const { stdout } = await cli(["adversarial-review", ...args.split(" ")]);
    const [, advised = "", id = ""] = /Have Codex look into it: codex-cc (.* (\w+))/.exec(stdout)!;
    expect((await cli(["rescue", "--finding", id])).stderr).toContain("With --read-only");

    model.queue({ run: `git show ${head}:p.txt` }, { say: "It is real." });
    const asked = await cli([...advised.split(" "), "I doubt it."]);
    expect([asked.exitCode, asked.stdout]).toEqual([0, expect.stringContaining("It is real.")]);
    expect(asked.stdout).not.toContain("Still open");
    for (const text of [`git show ${head}:<path>`, "5 | bug", "I doubt it."])
      expect(model.last.prompt).toContain(text);
    expect(JSON.stringify(model.last.body)).toContain("line 40");
  },
);

test("a clone without blobs gets the request's files", async () => {
  const { machine, model, cli } = await setUpRequest(GITHUB);
  const git = (...args: string[]) => machine.run("git", args);
  await git("-C", "remote", "config", "uploadpack.allowFilter", "true");
  await git("clone", "--filter=blob:none", `file://${machine.root}/remote`, "thin");
  const { exitCode } = await cli(["review", "--pr", "873"], { cwd: `${machine.root}/thin` });
  expect([exitCode, sentPaths(model.last)]).toEqual([0, ["p.txt"]]);
});
