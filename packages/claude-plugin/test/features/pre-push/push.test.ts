import { reviewAnswer } from "@codex-cc/testkit";
import { expect, test } from "vitest";
import { add, setUpPush } from "./setup.ts";

const passed = (...sent: string[][]) => ({ isPushed: true, sent });

test("a new branch is reviewed whatever is checked out, stopped on a finding, and pushed once that is fixed", async () => {
  const { model, repo, push, json } = await setUpPush();
  repo.sh(
    `git switch -qc bad; ${add("fine")}; ${add("bug")}; git switch -q main; ${add("mine")}; echo x > dirty`,
  );
  model.queue(reviewAnswer([{ file: "bug" }]));
  expect(await push("origin bad")).toMatchObject({
    isPushed: false,
    sent: [["+bug", "+fine"]],
    output: expect.stringMatching(/2 new commits for bad[^]*1 \| bug[^]*--no-verify/),
  });
  expect(repo.git("ls-remote", "origin", "bad")).toBe("");
  expect(model.last.prompt).toContain("This change is about to be pushed.");

  repo.sh("git switch -q bad; echo fixed > bug; git commit -qam fix; git switch -q main");
  expect(await push("origin bad")).toMatchObject(passed(["+fixed"]));
  expect((await json(["findings", "--all"])).findings).toMatchObject([{ status: "resolved" }]);
});

test.each([
  ["put back", "rm bug"],
  ["fixed and approved", "echo fixed > bug"],
])(
  "a finding that is only %s in the working tree still stops the commit",
  async (_name, script) => {
    const { model, repo, push, json } = await setUpPush();
    await json(["setup", "--block-on", "critical"]);
    repo.sh(add("bug"));
    model.queue(reviewAnswer([{ file: "bug" }]));
    await push("origin main");
    repo.sh(script);
    const { resolved } = await json(["review"]);
    expect(resolved).toHaveLength(1);
    expect(await push("origin main")).toMatchObject({
      isPushed: false,
      output: expect.stringMatching(`Finding ${resolved[0]}[^]*an open finding is high or worse`),
    });
    repo.git("commit", "-qam", "fix");
    expect((await push("origin main")).isPushed).toBe(true);
  },
);

test("rules that a merge brings from the remote apply, and approvals from before and after it stand", async () => {
  const { model, repo, mate, matePushes, push, hook, sentAfter } = await setUpPush();
  repo.sh("git switch -qc topic");
  repo.commit({ pushed: "x\n" });
  repo.git("push", "-q", "--no-verify", "origin", "topic");
  await sentAfter(add("before"));
  matePushes(() => mate.write({ "REVIEW.md": "Mind the locks.\n" }));
  repo.sh("git fetch -q; git merge -q --no-edit origin/main");
  await hook("session-start", { source: "startup", session_id: "s2" });
  expect(await sentAfter(add("after"), { session_id: "s2" })).toEqual(["+after"]);
  repo.sh(add("unseen"));
  expect(await push("origin topic")).toMatchObject(passed(["+unseen"]));
  expect(model.last.prompt).toContain("Mind the locks.");
});

test("a finding in one of several refs stops all", async () => {
  const { model, repo, push } = await setUpPush();
  repo.sh(`git tag v1; git push -q --no-verify origin v1
    git switch -qc upper; ${add("three")}; ${add("four")}; git switch -qc lower main; ${add("bug")}`);
  model.queue(reviewAnswer([{ file: "bug" }]));
  expect(await push("origin upper lower :v1")).toMatchObject({
    isPushed: false,
    sent: [["+bug"], ["+four", "+three"]],
  });
});

test("a push goes ahead with a lesser finding, with nothing new for that remote, and if it only deletes", async () => {
  const { model, repo, push, mateAdds } = await setUpPush();
  mateAdds(1, "theirs");
  repo.sh(`git clone -q --bare ../remote ../fork; git remote add fork ../fork; ${add("one")}
    git pull -q --no-rebase --no-edit; git push -q --no-verify fork main`);
  expect(await push("../fork main:copy")).toMatchObject(passed());
  expect(await push("fork :copy")).toMatchObject(passed());
  model.queue(reviewAnswer([{ file: "one", severity: "medium" }], { verdict: "approve" }));
  expect(await push("origin main")).toMatchObject(passed(["+one"]));
});

test("a failed review stops the push", async () => {
  const { model, repo, push } = await setUpPush();
  repo.sh(`${add("one")}; git switch -qc topic; ${add("two")}`);
  model.always({ status: 400, error: { message: "No." } });
  expect(await push("origin main topic")).toMatchObject({ isPushed: false, sent: [["+one"]] });
});

test("it takes a review's options around Git's arguments, and refuses input that is not Git's", async () => {
  const { model, repo, cli, json } = await setUpPush();
  repo.sh(`${add("one")}; ${add("two")}`);
  const input = `\ufeff\r\nrefs/heads/main ${repo.git("rev-parse", "HEAD")} refs/heads/main ${"0".repeat(40)}\r\n`;
  const run = (...args: string[]) => json(["pre-push", "origin", "a url", ...args], { input });
  expect((await run("--dry-run", "--base", "HEAD~")).coverage).toMatchObject([{ path: "two" }]);
  expect(await run("--path", "src")).toMatchObject({ exitCode: 0, verdict: null });
  model.queue(reviewAnswer([{ file: "one", severity: "low" }], { verdict: "approve" }));
  expect(await run("--fail-on", "low")).toMatchObject({
    exitCode: 4,
    findings: [{ excerpt: "one" }],
    reports: [{ kind: "gate", branch: "main", target: { source: "commit" } }],
  });
  const sarif = await cli(["pre-push", "--format", "sarif"], { input });
  expect([sarif.exitCode, JSON.parse(sarif.stdout).runs[0].results.length]).toEqual([0, 1]);

  for (const bad of ["main\n", input.replace(/[\da-f]{40}/, "1".repeat(40))])
    expect((await cli(["pre-push", "origin"], { input: bad })).exitCode).toBe(2);
  repo.git("remote", "add", "fork", "../fork");
  expect((await json(["pre-push"], { input })).error.message).toContain('"$@"');
  expect(model.requests).toHaveLength(1);
});

test("an export has the reviews of a push that were made, and the one that could not start", async () => {
  const { repo, cli } = await setUpPush();
  repo.sh(`git switch -qc good; ${add("one")}; git switch -qc bad main`);
  repo.commit({ ".codex-cc.json": "{" });
  repo.git("push", "-q", "--no-verify", "origin", "bad");
  repo.sh(`${add("two")}; ${add("three")}`);
  const input = ["good", "bad"]
    .map((name) => `${name} ${repo.git("rev-parse", name)} refs/heads/${name} ${"0".repeat(40)}\n`)
    .join("");
  const { stdout } = await cli(["pre-push", "origin", "--format", "sarif"], { input });
  expect(JSON.parse(stdout).runs.map(({ properties }: any) => properties.verdict)).toEqual([
    "approve",
    "not-reviewed",
  ]);
});

test("merging an older branch of the remote's takes none of the base's rules away", async () => {
  const { model, repo, push } = await setUpPush();
  repo.sh(`git switch -qc side; ${add("AGENTS.md")}; git switch -q main; ${add("REVIEW.md")}
    git push -q --no-verify origin main side; git merge -q side -m Merge; ${add("mine")}`);
  expect((await push("origin main")).sent).toEqual([["+mine"]]);
  expect(model.last.prompt).toContain('<project-rules file="REVIEW.md">');
});
