// A repository with a remote, a teammate, an old branch and a commit from before any session.
import { join } from "node:path";
import type { Environment } from "./environment.ts";
import { Repository } from "./repository.ts";

export const FILES: [string, string, string] = ["a.txt", "b.txt", "src/c é.txt"];
const SLOTS = 400;

/** Lines at different slots are far enough apart to merge. */
const INITIAL = Array.from({ length: SLOTS }, (_, at) => `slot ${at}\nkeep ${at}\npad ${at}\n`);

export function insertLine(repo: Repository, file: string, slot: number, line: string): void {
  const anchor = `slot ${slot % SLOTS}\n`;
  repo.write({ [file]: repo.read(file).replace(anchor, `${anchor}${line}\n`) });
}

export function removeLine(repo: Repository, file: string, line: string): void {
  repo.write({ [file]: repo.read(file).replace(`\n${line}\n`, "\n") });
}

export interface Team {
  repo: Repository;
  mate: Repository;
  matePushes(this: void, edit: () => void): void;
}

/** Makes the repositories in the folder `root`. */
export function createTeam({ root, env }: { root: string; env: Environment }): Team {
  const repo = Repository.create(
    join(root, "my projé"),
    env,
    Object.fromEntries(FILES.map((file) => [file, INITIAL.join("")])),
  );
  repo.sh(`git init -q --bare ../remote; git remote add origin ../remote; git push -qu origin main
    git clone -q ../remote ../mate; git -C ../mate config user.email mate@example.invalid
    git switch -qc old`);
  insertLine(repo, FILES[0], SLOTS - 1, "theirs old");
  repo.commit({ "old.txt": "theirs old file\n" });
  repo.git("switch", "-q", "main");
  insertLine(repo, FILES[1], SLOTS - 2, "theirs before");
  repo.commit();

  const mate = new Repository(`${root}/mate`, env);
  const matePushes = (edit: () => void) => {
    mate.git("pull", "-q");
    edit();
    mate.commit();
    mate.git("push", "-q");
  };
  return { repo, mate, matePushes };
}
