// The Stop hook that Claude Code does not wait for. It can wake Claude, but cannot speak to the user.
import { setTimeout } from "node:timers/promises";
import { findGate } from "../../config/find-gate.ts";
import { isRunning } from "../../state/liveness.ts";
import { takeJob } from "./queue.ts";
import { listBackgroundHook } from "./sessions.ts";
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
  const unlist = listBackgroundHook(stop);
  try {
    const job = await waitForJob(stop);
    if (!job) return undefined;
    const { nameWorkInWorktrees } = await import("./worktrees.ts");
    tellUser(stop, (await nameWorkInWorktrees(stop, job)).join("\n"));
    const messages = job.isQuiet ? undefined : await (await import("./run.ts")).runGate(stop, job);
    tellUser(stop, messages?.user);
    return messages?.claude;
  } finally {
    clearInterval(watch);
    unlist();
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

function tellUser(stop: Stop, text: string | undefined): void {
  if (!text) return;
  postMessage(stop, text);
  postNotice(stop, toNotice(text));
}

/** Claude Code shows one line of a notice, and cuts that at the screen's edge. So findings come first. */
function toNotice(message: string): string {
  const [headline = "", ...rest] = message.split("\n");
  const end = rest.findIndex((line) => !line.startsWith("- "));
  const findings = rest.slice(0, end === -1 ? undefined : end).map((line) => line.slice(2));
  return findings.length > 0 ? `Codex found: ${findings.join("; ")}` : headline;
}
