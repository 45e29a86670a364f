// The manual's recipes, through the programs that they are for.
import { createRequire } from "node:module";
import { join } from "node:path";
import { checkout, findProgram, reviewAnswer } from "@codex-cc/testkit";
import { sentChanges } from "@codex-cc/testkit/received";
import { expect, test, type TestContext } from "vitest";
import { codeInManual } from "../../setup.ts";
import { add, setUpPush } from "./setup.ts";

type World = Awaited<ReturnType<typeof setUpPush>>;

const INSTALL = {
  "Plain Git"({ repo }: World, [script = ""]: string[]) {
    repo.write({ ".git/hooks/pre-push": script });
    repo.sh("chmod +x .git/hooks/pre-push");
  },
  husky({ repo }: World) {
    repo.write({ ".husky/pre-push": codeInManual("ci.md", "### Plain Git")[0]! });
    repo.sh(`node '${join(checkout, "node_modules/husky/bin.js")}'`);
  },
  lefthook({ machine, repo }: World, [config = "", script = ""]: string[]) {
    repo.write({ "lefthook.yml": config, ".lefthook/pre-push/codex-cc.sh": script });
    const { getExePath } = createRequire(join(checkout, "package.json"))("lefthook/get-exe.js");
    repo.sh(`ln -s '${getExePath()}' '${machine.pathWithoutCodex}'; lefthook install`);
  },
  "pre-commit"({ repo }: World, [config = "", script = ""]: string[]) {
    repo.commit({ ".pre-commit-config.yaml": config });
    repo.git("push", "-q", "--no-verify");
    repo.sh(script.replaceAll(/^pre-commit /gm, `'${findProgram("pre-commit")}' `));
  },
};
const TOOLS = Object.keys(INSTALL) as (keyof typeof INSTALL)[];

async function setUpHook(tool: keyof typeof INSTALL, { skip }: TestContext, prepare = "") {
  skip(tool === "pre-commit" && !findProgram(tool));
  const world = await setUpPush();
  world.repo.sh(`rm .git/hooks/pre-push; ${prepare}`);
  INSTALL[tool](world, codeInManual("ci.md", `### ${tool}`));
  return world;
}

test.for(TOOLS)(
  "the recipe for %s stops a branch that is not checked out",
  async (tool, context) => {
    const { model, repo, push } = await setUpHook(tool, context);
    repo.sh(`git switch -qc bad; ${add("bug")}; git switch -q main; ${add("mine")}`);
    model.queue(reviewAnswer([{ file: "bug" }]));
    expect(await push("origin bad")).toMatchObject({ isPushed: false, sent: [["+bug"]] });
  },
);

test.skipIf(!findProgram("git-lfs")).for(TOOLS)(
  "with the recipe for %s, a push is reviewed and its LFS objects are uploaded",
  async (tool, context) => {
    const { model, repo, push } = await setUpHook(
      tool,
      context,
      `git lfs install; git lfs track '*.bin'; git add .gitattributes; git commit -qm LFS
      git remote set-url origin "file://$(cd ../remote; pwd)"; git push -q`,
    );
    repo.sh(`git switch -qc topic; ${add("big.bin")}; ${add("bug")}`);
    model.queue(reviewAnswer([{ file: "bug" }]));
    expect(await push("origin topic")).toMatchObject({ isPushed: false, sent: [["+bug"]] });
    repo.sh("echo fixed > bug; git commit -qam Fix");
    expect(await push("origin topic")).toMatchObject({ isPushed: true, sent: [["+fixed"]] });
    const clone = `git clone -qb topic "$(git remote get-url origin)" ../fresh; cat ../fresh/big.bin`;
    expect(repo.sh(clone)).toBe("big.bin");
  },
);

test("after a command that has read the refs, the recipe still reviews the current branch", async () => {
  const { model, repo, push } = await setUpPush();
  repo.sh(add("bug"));
  const hook = ".git/hooks/pre-push";
  repo.write({ [hook]: `#!/bin/sh\ncat >/dev/null\n${repo.read(hook)}` });
  model.queue(reviewAnswer([{ file: "bug" }]));
  expect(await push("origin main")).toMatchObject({ isPushed: false, sent: [["+bug"]] });
});

test("with no refs on stdin, it goes by the pre-commit framework's variables, or else the current branch", async () => {
  const { model, repo, json } = await setUpPush();
  repo.sh(`git remote add fork ../fork; git switch -qc topic; ${add("one")}; ${add("two")}
    git switch -q main; ${add("mine")}`);
  const variables = {
    PRE_COMMIT_FROM_REF: repo.git("rev-parse", "topic~"),
    PRE_COMMIT_TO_REF: repo.git("rev-parse", "topic"),
    PRE_COMMIT_REMOTE_NAME: "origin",
    PRE_COMMIT_LOCAL_BRANCH: "refs/heads/topic",
    PRE_COMMIT_REMOTE_BRANCH: "refs/heads/topic",
  };
  const sentUnder = async (env: Record<string, string | undefined>, ...args: string[]) => {
    const file = env.PRE_COMMIT_LOCAL_BRANCH ? "two" : "mine";
    model.queue(reviewAnswer([{ file }]));
    expect(await json(["pre-push", ...args], { env })).toMatchObject({ exitCode: 4 });
    return sentChanges(model.last);
  };
  expect(await sentUnder(variables, "two")).toEqual(["+two"]);
  const noRange = { PRE_COMMIT_FROM_REF: undefined, PRE_COMMIT_TO_REF: undefined };
  expect(await sentUnder({ ...variables, ...noRange })).toEqual(["+one", "+two"]);
  expect(await sentUnder({}, "origin")).toEqual(["+mine"]);
  expect(
    await json(["pre-push"], { env: { ...variables, PRE_COMMIT_TO_REF: "gone" } }),
  ).toMatchObject({
    exitCode: 2,
    error: { message: expect.stringContaining('PRE_COMMIT_TO_REF is "gone"') },
  });
});
