import { diffSnapshots, takeSnapshot } from "@codex-cc/git-snapshot";
import { expect, test } from "vitest";
import { awaitProof } from "../../../src/features/review/proof.ts";
import { sourcesOf } from "../../../src/features/review/sources.ts";
import { setUp } from "../../setup.ts";

test.each([
  ["git diff", true],
  ["git -c color.ui=always diff", true],
  ["git diff | tail -n 4", true],
  ["git diff -- 'src/é b.js'", true],
  ["git diff --no-index /dev/null new.js", true],
  ["cat new.js", true],
  ["cd src && nl -ba é\\ b.js", true],
  ["grep -rn fresh --include=*.js .", true],
  ['node -p \'fs.readFileSync("new.js", "utf8")\'', true],
  ["git show HEAD:gone.js", true],
  ["head -c 100 new.js", true],
  ["git ls-files --others --exclude-standard '*.js' | xargs cat", true],
  ["cat n*", true],
  ["diff -u /dev/null new.js", true],
  ["git diff --no-prefix -- gone.js", true],
  ["cd src && git diff --relative", true],
  ["cat empty.py", true],
  ["od -c logo.png", true],
  ["git diff --no-index /dev/null logo.png", true],
  ["git blame 'src/é b.js'", true],
  ["git grep -n changed", true],
  ["git diff -- src | tail -n 2", true],
  ["find . -name 'n*.js' -exec cat {} +", true],
  ["head -n 1 app/config", true],
  ["head -n 1 <root>/app/config", true],
  ["cd app && cat config", true],
  ["cat config", false],
  ["cat other/app/config", false],
  ["cat sam*", false],
  ["ls empty.py logo.png; cat same.js", false],
  ["git diff --no-index /dev/null <root>/logo.png", true],
  ["git diff hidden.lock", false],
  ["cat 'other/é b.js'", false],
  ["cd other && cat 'é b.js'", false],
  ["git show HEAD -- other", false],
  ["git status --short | head", false],
  ["git status --short", false],
  ["git diff --stat", false],
  ["git diff --cached", false],
  ["git diff; exit 1", false],
  ["git show HEAD -- same.js", false],
  ["ls -l new.js; wc -l new.js", false],
  ["echo cat new.js", false],
  ["cat same.js", false],
  ["cat nowhere/new.js 2>&1 || true", false],
])("`%s` is proof: %s", async (template, expected) => {
  const { machine, repo } = await setUp({
    "src/é b.js": "old();\n",
    "gone.js": "gone();\n",
    "same.js": "same();\nshared();\n",
    config: "private = true\n",
    "app/config": "private = true\n",
    "other/app/config": "private = true\n",
    "other/é b.js": "other();\n}\n",
    ".gitattributes": "*.lock -diff\n",
    "hidden.lock": "1\n",
  });
  repo.write({
    "src/é b.js": "changed();\n}\n",
    "empty.py": "",
    "app/config": "private = true\nshared();\nname = app\n",
    "logo.png": "\0PNG",
    "hidden.lock": "2\n",
    "new.js": `fresh(${"1, ".repeat(100)});\n`,
  });
  repo.sh("rm gone.js");
  const { tree, head } = (await takeSnapshot(repo.root, { env: machine.env })) as any;
  const changes = await diffSnapshots(repo.root, head, tree, { env: machine.env });
  const target = {
    kind: "uncommitted",
    root: repo.root,
    branch: null,
    description: "",
    base: head,
    head: tree,
    changes,
  } as const;

  const proof = awaitProof(target, sourcesOf(target, new AbortController().signal), {
    needsProof: true,
    withheld: [],
  });
  const command = template.replace("<root>", `'${repo.root}'`);
  const { stdout, exitCode } = await machine.run("bash", ["-c", command], { cwd: repo.root });
  const item = {
    id: "1",
    type: "command_execution",
    command,
    aggregated_output: stdout,
    exit_code: exitCode,
    status: "completed",
  } as const;
  await proof.watch({ type: "item.completed", item });
  expect(proof.isGiven()).toBe(expected);
});
