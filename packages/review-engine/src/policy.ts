import type { Severity } from "@codex-cc/review-schema";
import type { Rules } from "./rules.ts";

/** What the project and the user have set, whatever the kind of review. */
export interface Terms {
  maxParts: number;
  /** A finding that objects at this severity, or a higher one, is blocking. */
  blockOn: Severity;
  rules: Rules;
  /** The gate is on, and set to send the conversation. */
  gateSendsConversation: boolean;
}

/** All that differs between reviews, apart from their targets. */
export type Policy = KindPolicy & Terms;

/** What follows from the kind of review. */
export interface KindPolicy {
  /** `built-in` has Codex's own rubric and answer format. `structured` has only ours. */
  reviewer: "built-in" | "structured";
  instructions: string;
  /** What the agent that made the change said of it, which every part shows as data. May be empty. */
  lastMessage: string;
  /** The user's own words, which the reviewer is to follow. May be empty. */
  focus: string;
  /** What started it. With `isFromClaude`, that decides what it takes to close a finding: see `findings/resolve.ts`. */
  startedBy: "command" | "gate" | "pre-push";
  /** It looks at the whole change with a model that the user chose, so it can resolve findings. */
  isBinding: boolean;
  /** Claude started it, by a command or a push. Such a review does not know what the user asked for. */
  isFromClaude?: boolean;
}

const BUILT_IN = "Review the code change whose diff is below, and give prioritised findings.";

const ADVERSARIAL = `You are the last reviewer before this change ships. Make the strongest honest case against shipping it.
Question its design, its hidden assumptions, the ways it fails and the trade-offs it takes, as well as looking for defects.
If the case does not hold up, approve.`;

const PROPOSAL = `You are the last reviewer before work starts on the plan below. Make the strongest honest case against following it.
Read the code that it would touch. Check what it claims and assumes about that code, and look for what it would break, what it leaves out and any simpler way to its goal.
Report every real problem. If the case does not hold up, approve.`;

const GATE = "Another agent made this change and wants to stop. Review it before it does.";

const PUSH = "This change is about to be pushed. Review it before it is.";

export function builtInPolicy(): KindPolicy {
  return {
    reviewer: "built-in",
    instructions: BUILT_IN,
    lastMessage: "",
    focus: "",
    startedBy: "command",
    isBinding: true,
  };
}

export function adversarialPolicy(focus: string): KindPolicy {
  return {
    ...builtInPolicy(),
    reviewer: "structured",
    instructions: ADVERSARIAL,
    focus,
    isBinding: focus.trim() === "",
  };
}

export function proposalPolicy(): KindPolicy {
  return { ...adversarialPolicy(""), instructions: PROPOSAL, isBinding: false };
}

export function gatePolicy(lastMessage: string): KindPolicy {
  return {
    ...builtInPolicy(),
    reviewer: "structured",
    instructions: GATE,
    lastMessage,
    startedBy: "gate",
  };
}

export function pushPolicy(): KindPolicy {
  return { ...gatePolicy(""), instructions: PUSH, startedBy: "pre-push" };
}

/** Nobody asked for such a review by hand. It saves no thread, and may object only with a grounded finding. */
export function isAutomatic({ startedBy }: KindPolicy): boolean {
  return startedBy === "gate" || startedBy === "pre-push";
}
