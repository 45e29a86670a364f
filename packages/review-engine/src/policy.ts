import { clip } from "./text.ts";

const DEFAULT_MAX_PARTS = 8;
const MAX_MESSAGE_CHARACTERS = 8000;

/** All that differs between the kinds of review, apart from their targets. */
export interface Policy {
  /** `built-in` has Codex's own rubric and answer format. `structured` has only ours. */
  reviewer: "built-in" | "structured";
  instructions: string;
  /** What the agent that made the change said of it, which every part shows as data. May be empty. */
  lastMessage: string;
  /** The user's own words, which the reviewer is to follow. May be empty. */
  focus: string;
  maxParts: number;
  /** `needs-attention` is an invalid answer unless one of its findings is grounded. */
  needsGroundedFinding: boolean;
  /** Codex saves no thread. */
  isEphemeral: boolean;
  /** It looks at the whole change with a model that the user chose, so it can resolve findings. */
  isBinding: boolean;
}

const BUILT_IN = "Review the code change whose diff is below, and give prioritised findings.";

const ADVERSARIAL = `You are the last reviewer before this change ships. Make the strongest honest case against shipping it.
Question its design, its hidden assumptions, the ways it fails and the trade-offs it takes, as well as looking for defects.
A few findings that would change the decision are worth more than many small ones. If the case does not hold up, approve.`;

const GATE = `Another agent made this change and wants to stop. Decide whether it must go on working first.
Answer needs-attention only for a real problem that this change introduces: wrong behaviour, lost data, a security hole, a broken build or test.
Style, preference and problems that were there before are no reason to hold it back. Otherwise, approve.`;

export function builtInPolicy(maxParts: number = DEFAULT_MAX_PARTS): Policy {
  return {
    reviewer: "built-in",
    instructions: BUILT_IN,
    lastMessage: "",
    focus: "",
    maxParts,
    needsGroundedFinding: false,
    isEphemeral: false,
    isBinding: true,
  };
}

export function adversarialPolicy(focus: string, maxParts?: number): Policy {
  return {
    ...builtInPolicy(maxParts),
    reviewer: "structured",
    instructions: ADVERSARIAL,
    focus,
    isBinding: focus.trim() === "",
  };
}

export function gatePolicy(lastMessage: string): Policy {
  return {
    ...builtInPolicy(),
    reviewer: "structured",
    instructions: GATE,
    lastMessage: clip(lastMessage, MAX_MESSAGE_CHARACTERS),
    needsGroundedFinding: true,
    isEphemeral: true,
  };
}
