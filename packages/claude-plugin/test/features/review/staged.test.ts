import { reviewAnswer } from "@codex-cc/testkit";
import { approve, sentChanges } from "@codex-cc/testkit/received";
import { expect, test } from "vitest";
import { codeInManual, installOnPath, setUp } from "../../setup.ts";

test("a bug that is staged and put back is reviewed, and stays open until the index is mended", async () => {
  const { model, repo, json } = await setUp();
  repo.sh("echo bug > a.txt; git add a.txt; echo one > a.txt");
  model.queue(reviewAnswer([{}]), approve);
  const first = await json(["adversarial-review", "--fail-on", "high"]);
  expect(sentChanges(model.last)).toEqual(["-one", "+bug"]);
  expect(first).toMatchObject({
    exitCode: 4,
    target: { source: "index" },
    warnings: [expect.stringContaining("--staged")],
  });
  const { id } = first.findings[0];
  expect((await json(["findings"])).findings).toMatchObject([{ id, status: "open" }]);

  repo.sh("echo fixed > a.txt; git add a.txt; echo 'not staged' >> a.txt");
  expect((await json(["adversarial-review", "--staged"])).resolved).toEqual([id]);
});

test("a fix that is not staged leaves the index's finding to be asked about again", async () => {
  const { model, repo, json } = await setUp();
  repo.sh("echo bug > a.txt; git add a.txt");
  model.queue(reviewAnswer([{}]), approve, approve);
  const [{ id }] = (await json(["adversarial-review", "--staged"])).findings;
  repo.write({ "a.txt": "fixed\n" });
  await json(["review"]);
  expect(await json(["review", "--staged", "--fail-on", "high"])).toMatchObject({
    exitCode: 4,
    still_open: [id],
  });
  expect(model.last.prompt).toContain(`"id":"${id}"`);
  repo.git("add", "a.txt");
  expect((await json(["review", "--staged", "--incremental"])).findings).toEqual([]);
  expect(model.requests).toHaveLength(3);
});

test("a finding is not resolved by staging another line of its file instead", async () => {
  const { model, repo, json } = await setUp({ "a.txt": "one\ntwo\n" });
  repo.sh("printf 'bug\\ntwo\\n' > a.txt; git add a.txt");
  model.queue(reviewAnswer([{}]), approve);
  await json(["adversarial-review", "--staged"]);
  repo.sh("printf 'one\\nnew\\n' > a.txt; git add a.txt; printf 'bug\\nnew\\n' > a.txt");
  expect((await json(["adversarial-review", "--staged"])).resolved).toEqual([]);
});

test("the default target names staged content that it leaves out, and no other", async () => {
  const { repo, cli } = await setUp({ "a.txt": "one\n", "b.txt": "one\n", "c.txt": "one\n" });
  repo.sh(`echo staged | tee a.txt > b.txt; git add .; echo later > a.txt; echo unstaged > c.txt
    echo new > d.txt; git add --intent-to-add d.txt`);
  expect((await cli(["review", "--dry-run"])).stdout).toContain(
    "left out: a.txt. --staged reviews it.",
  );
  expect((await cli(["review", "--dry-run", "--staged"])).stdout).toMatch(
    /\n\n- a.txt\n- b.txt\n$/,
  );
});

test("--staged works before the first commit, has nothing on an empty index, and refuses conflicts", async () => {
  const { repo, cli, json } = await setUp({});
  repo.write({ "a.txt": "one\n" });
  expect((await cli(["review", "--staged"])).stdout).toBe(
    "Nothing to review: there are no staged changes.\n",
  );
  repo.git("add", ".");
  expect((await json(["review", "--staged", "--dry-run"])).target.files).toBe(1);
  repo.sh(`git commit -qm 1; git switch -qc topic; echo x > a.txt; git commit -qam 2
    git switch -q main; echo y > a.txt; git commit -qam 3; git merge topic || true`);
  expect(await json(["review", "--staged"])).toMatchObject({
    exitCode: 2,
    error: { message: expect.stringMatching(/conflicts.*a\.txt/) },
  });
});

test("in the manual's pre-commit hook it sees what git commit --all adds", async () => {
  const { machine, model, repo } = await setUp();
  installOnPath(machine);
  repo.write({ ".git/hooks/pre-commit": codeInManual("reviews.md")[0]!, "a.txt": "bug\n" });
  repo.sh("chmod +x .git/hooks/pre-commit");
  model.queue(reviewAnswer([{}]));
  const run = await machine.run("git", ["commit", "--all", "--message", "x"], { cwd: repo.root });
  expect([run.exitCode, model.requests.map(sentChanges)]).toEqual([1, [["-one", "+bug"]]]);
});
