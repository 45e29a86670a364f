// The Stop hook that Claude Code does not wait for. It can wake Claude, but cannot speak to the user.
import { setTimeout } from "node:timers/promises";
import { findGate } from "../../config/find-gate.ts";
import { prepareClaim } from "../../state/claim.ts";
import { isRunning } from "../../state/liveness.ts";
import { takeJob } from "./queue.ts";
import { runJob } from "./job.ts";
import type { Stop, StopJob } from "./stop.ts";
import { postMessage, postNotice } from "./terminal.ts";

/** The other hook has decided long before this, unless it has crashed. */
const MAX_WAIT_FOR_JOB_MS = 120_000;
const WATCH_INTERVAL_MS = 500;

/** Returns what to wake Claude with, if anything. */
export async function reviewInBackground(given: Stop): Promise<string | undefined> {
  const unwanted = new AbortController();
  const stop = { ...given, signal: AbortSignal.any([given.signal, unwanted.signal]) };
  // A Claude Code that is killed cannot end its hooks.
  const watch = setInterval(() => {
    const isOn = findGate(stop)?.root === stop.workspace.root;
    if (!isOn || !isRunning(stop.claude, stop.processExists)) unwanted.abort();
  }, WATCH_INTERVAL_MS);
  // From the start, so that `status` knows of the review as soon as the turn ends.
  const claim = prepareClaim(stop, stop.workspace.root);
  try {
    const job = await waitForJob(stop);
    if (!job) return undefined;
    const { user, claude } = await runJob(stop, job, claim);
    if (user) {
      postMessage(stop, user);
      postNotice(stop, toNotice(user));
    }
    return claude;
  } finally {
    clearInterval(watch);
    claim.release();
  }
}

async function waitForJob(stop: Stop): Promise<StopJob | null> {
  for (let waited = 0; waited < MAX_WAIT_FOR_JOB_MS && !stop.signal.aborted;) {
    const job = takeJob(stop);
    if (job !== undefined) return job;
    const pause = Math.min(20 + waited / 10, 500);
    await setTimeout(pause);
    waited += pause;
  }
  return null;
}

/** Claude Code shows one line of a notice, and cuts that at the screen's edge. So findings come first. */
function toNotice(message: string): string {
  const [headline = "", ...rest] = message.split("\n");
  const end = rest.findIndex((line) => !line.startsWith("- "));
  const findings = rest.slice(0, end === -1 ? undefined : end).map((line) => line.slice(2));
  return findings.length > 0 ? `Codex found: ${findings.join("; ")}` : headline;
}
