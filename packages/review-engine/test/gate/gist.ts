import { sentChanges } from "@codex-cc/testkit/received";
import type { createWorld } from "../world.ts";

type Stopped = Awaited<ReturnType<ReturnType<typeof createWorld>["stop"]>>;

/** What a stop decided, the lines of each call that it made, and whatever else the user is to hear of. */
export function gistOf({ result, blocks, requests, ...stopped }: Stopped) {
  const { leftBehind, handedOver, openOutsideWork } = stopped;
  const sent = requests.map(sentChanges);
  return { kind: result.kind, blocks, sent, leftBehind, handedOver, openOutsideWork };
}

/** A stop that calls no model and has nothing to say. */
export const QUIET = {
  kind: "covered",
  blocks: false,
  sent: [],
  leftBehind: [],
  handedOver: [],
  openOutsideWork: [],
};

export const approved = (...lines: string[]) => ({ ...QUIET, kind: "approved", sent: [lines] });

/** With no `lines`, a block that took no call. */
export const blocked = (...lines: string[]) => ({
  ...QUIET,
  kind: "rejected",
  blocks: true,
  sent: lines.length > 0 ? [lines] : [],
});

export const idsOf = ({ reviewed }: Stopped) => reviewed!.report.findings!.map(({ id }) => id!);

/** For a stop that follows a block. */
export const AGAIN = { isContinuation: true };
