import type { Claim } from "../../state/claim.ts";
import { joinLines } from "../../text/lists.ts";
import type { Stop, StopJob } from "./stop.ts";
import type { Messages } from "./wording.ts";

/** Does what a stop has left to do, in either hook, and loads only the code for that. */
export async function runJob(stop: Stop, job: StopJob, claim: Claim): Promise<Messages> {
  const since = job.worktreesSince;
  const [notes = [], messages] = await Promise.all([
    since === undefined
      ? undefined
      : import("./worktrees.ts").then((code) =>
          code.nameWorkInWorktrees(stop, since, job.snapshot?.head),
        ),
    job.isQuiet ? undefined : import("./run.ts").then((code) => code.runGate(stop, job, claim)),
  ]);
  const user = joinLines(messages?.user, ...notes);
  return { claude: messages?.claude, user: user || undefined };
}
