import { sentChanges } from "@codex-cc/testkit/received";
import { codeInManual, installOnPath } from "../../setup.ts";
import { setUpTeam } from "../gate/setup.ts";

/** A team whose remote has all of `main`, and the manual's hook for plain Git. */
export async function setUpPush() {
  const world = await setUpTeam();
  const { machine, model, repo } = world;
  installOnPath(machine);
  repo.git("push", "--quiet");
  repo.write({ ".git/hooks/pre-push": codeInManual("ci.md", "### Plain Git")[0]! });
  repo.sh("chmod +x .git/hooks/pre-push");
  /** A real `git push`, and the lines of each review that it caused. */
  const push = async (args: string) => {
    const before = model.requests.length;
    const run = await machine.run("git", ["push", ...args.split(" ")], { cwd: repo.root });
    const sent = model.requests.slice(before).map(sentChanges);
    return { isPushed: run.exitCode === 0, sent, output: run.stdout + run.stderr };
  };
  return { ...world, push };
}

/** A shell command that commits a new file with its own name as its one line. */
export const add = (name: string) =>
  `echo ${name} > ${name}; git add ${name}; git commit -qm ${name}`;
