import { FILES, insertLine } from "@codex-cc/testkit/team";
import fc from "fast-check";
import { setUpPushInProcess } from "./in-process.ts";

const STEPS = ["commit", "commit", "amend", "switch", "rebase", "merge", "push"] as const;

/** Plays random history on three branches. Returns the lines that the user wrote, and those that the model got. */
export async function playPushes(seed: number) {
  const { repo, push, mateAdds } = await setUpPushInProcess();
  const steps = fc.sample(fc.tuple(fc.constantFrom(...STEPS), fc.nat(2)), {
    seed,
    numRuns: 30,
    unbiased: true,
  });
  const [written, sent]: [string[], string[]] = [[], []];
  const pushAll = async (refs: string) => {
    sent.push(...(await push(`--force origin ${refs}`)).flat());
  };
  repo.sh("git branch b0; git branch b1; git switch -qc b2");
  for (const [at, [step, choice]] of steps.entries()) {
    if (step === "commit" || step === "amend") {
      insertLine(repo, FILES[choice]!, at, `mine ${at}`);
      written.push(`+mine ${at}`);
      const isOwn = repo.git("log", "-1", "--format=%s") === "mine";
      repo.git("commit", "-qam", "mine", ...(step === "amend" && isOwn ? ["--amend"] : []));
    } else if (step === "switch") repo.git("switch", "-q", `b${choice}`);
    else if (step === "push") await pushAll(`b${choice}`);
    else {
      mateAdds(at, `theirs ${at}`);
      repo.sh(`git fetch -q; git ${step} -q origin/main`);
    }
  }
  await pushAll("b0 b1 b2");
  return { written: written.sort(), sent: sent.sort() };
}
