// A repository with a remote, a teammate, an old branch and a commit from before any session.
import { type Machine, Repository } from "@codex-cc/testkit";

export const FILES = ["a.txt", "b.txt", "src/c é.txt"];
const SLOTS = 400;

/** Lines at different slots are far enough apart to merge. */
const INITIAL = Array.from({ length: SLOTS }, (_, at) => `slot ${at}\nkeep ${at}\npad ${at}\n`);

export function insertLine(repo: Repository, file: string, slot: number, line: string) {
  const anchor = `slot ${slot % SLOTS}\n`;
  repo.write({ [file]: repo.read(file).replace(anchor, `${anchor}${line}\n`) });
}

export function removeLine(repo: Repository, file: string, line: string) {
  repo.write({ [file]: repo.read(file).replace(`\n${line}\n`, "\n") });
}

export function createTeam(machine: Machine) {
  const repo = machine.repository(
    Object.fromEntries(FILES.map((file) => [file, INITIAL.join("")])),
    "my projé",
  );
  repo.sh(`git init -q --bare ../remote; git remote add origin ../remote; git push -qu origin main
    git clone -q ../remote ../mate; git -C ../mate config user.email mate@example.invalid
    git switch -qc old`);
  insertLine(repo, FILES[0]!, SLOTS - 1, "theirs old");
  repo.commit({ "old.txt": "theirs old file\n" });
  repo.git("switch", "-q", "main");
  insertLine(repo, FILES[1]!, SLOTS - 2, "theirs before");
  repo.commit();

  const mate = new Repository(`${machine.root}/mate`, machine.env);
  const matePushes = (edit: () => void) => {
    mate.git("pull", "-q");
    edit();
    mate.commit();
    mate.git("push", "-q");
  };
  return { repo, mate, matePushes };
}
