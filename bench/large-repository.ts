import { execFileSync } from "node:child_process";
import { setTimeout } from "node:timers/promises";
import { type Environment, Repository } from "@codex-cc/testkit";

/** Makes a clean, packed repository of `count` distinct 1 KB files, 20 to a folder. */
export async function createLargeRepository(
  root: string,
  env: Environment,
  count: number,
): Promise<Repository> {
  const repository = Repository.create(root, env);
  const files = Array.from({ length: count }, (_, number) => {
    const content = `${`file ${number} `.padEnd(63, ".")}\n`.repeat(16);
    return `M 100644 inline ${fileName(number)}\ndata ${content.length}\n${content}\n`;
  });
  const commit = "commit refs/heads/main\ncommitter Test <test@example.invalid> 0 +0000\ndata 0\n";
  execFileSync("git", ["fast-import", "--quiet"], {
    cwd: root,
    env,
    input: commit + files.join(""),
  });
  repository.git("reset", "--quiet", "--hard");
  // Git rereads every file that is as new as the index, which would slow all that is measured.
  await setTimeout(1100);
  repository.git("update-index", "--refresh", "--force-write-index");
  return repository;
}

/** The path of the file with this number, counting from 0. */
export function fileName(number: number): string {
  return `part-${Math.floor(number / 1000)}/folder-${Math.floor(number / 20)}/file-${number}.txt`;
}
