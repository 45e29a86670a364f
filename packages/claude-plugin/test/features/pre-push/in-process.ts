import { listRemotes } from "@codex-cc/git-snapshot/internal/history";
import { pushPolicy } from "@codex-cc/review-engine";
import { sentChanges } from "@codex-cc/testkit/received";
import { setUpTeam } from "../../../../review-engine/test/setup.ts";
import { chooseRemote, parsePushedRefs } from "../../../src/features/pre-push/input.ts";
import { findPushedChanges } from "../../../src/features/pre-push/targets.ts";

const RECORDING_HOOK = '#!/bin/sh\nprintf %s "$1" > .git/pushed-to\ncat > .git/pushed-refs\n';

/** A team whose remote has all of `main`. What Git tells its hook is reviewed in this process. */
export async function setUpPushInProcess() {
  const world = await setUpTeam();
  const { repo, review } = world;
  const { signal } = new AbortController();
  repo.git("push", "--quiet");
  repo.write({ ".git/hooks/pre-push": RECORDING_HOOK });
  repo.sh("chmod +x .git/hooks/pre-push");

  /** Pushes, and returns the lines of each review that came before it. */
  const push = async (args: string) => {
    repo.sh(`git push -q --dry-run ${args}`);
    const refs = parsePushedRefs(repo.read(".git/pushed-refs"));
    const remote = {
      name: chooseRemote(repo.read(".git/pushed-to"), await listRemotes(repo.root)),
      ids: refs.flatMap(({ remoteId }) => remoteId ?? []),
    };
    const policy = pushPolicy();
    const sent = [];
    for (const change of await findPushedChanges(repo.root, refs, remote, signal)) {
      const ownership = { commits: change.commits, included: change.included };
      const { requests } = await review({ target: change.named.target, policy, ownership });
      sent.push(...requests.map(sentChanges));
    }
    repo.sh(`git push -q --no-verify ${args}`);
    return sent;
  };
  return { ...world, push };
}
