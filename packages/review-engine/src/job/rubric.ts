// What a reviewer is told to look for, how to rate it and how to answer. Code decides what blocks,
// so the reviewer is asked for every problem.

import { severities } from "@codex-cc/review-schema";
import { isAutomatic, type Policy } from "../policy.ts";
import { paragraphs } from "../text.ts";

/** What a part's prompt has, which decides the reasons that it can give for a finding. */
export interface Evidence {
  hasRequest: boolean;
  hasClaims: boolean;
  /** One part answers for what is missing and what is claimed, or each would report the others' files as missing. */
  answersForWhole: boolean;
}

const FAULT =
  "A fault that the changed code takes part in: wrong behaviour, lost data, a security hole, a case that a new guard misses, or a broken build or test. Follow each changed function, export and format to the code that uses it, in files outside the diff too.";
const WEAKENED =
  "A weakened check: a test or check was skipped, removed, loosened or special-cased to get it to pass, and nobody asked for that. When behaviour is meant to change, its test should expect the new behaviour as strictly as it did the old, or go with the feature that it tested.";
const BROKEN =
  "A broken instruction: the code does what the user explicitly forbade, or does a thing otherwise than they said. A plan or proposal that they accepted is their instruction too. Admitting to this does not excuse it.";
const MISSING =
  "An omission: something that the user explicitly asked for is missing, and the agent has not said so. If the agent says that it left it undone, or asks about it, that is no finding. Look in the repository first: it may have been done in an earlier turn, or outside the diff.";
const FALSE_CLAIM =
  "A false claim: the agent's last message says something that the evidence contradicts. A claim that you merely cannot confirm is no finding, and one that the agent has corrected is fixed.";

const NO_REASON = "Style, preference and problems that were there before are not findings.";
const EXCUSED =
  "Nor is what the user later took back or allowed, or work that happens outside the repository, such as a deployment or a message.";
const ELSEWHERE = "The reviewer of another part looks for omissions, so report no new one.";

const SEVERITIES = [
  "in realistic use it loses data for good, can be exploited, or breaks the main purpose",
  "a failure that users will meet in ordinary use, or a broken build or test",
  "a wrong result in a case that is uncommon, but that some user will meet",
  "it does little harm, needs contrived input, or is only suspected and not traced in the code",
];

const HOW_TO_CITE =
  "Tie each finding to the lines that show it: a path relative to the repository's root, and line numbers from after the change (the old numbers for a deleted file). For a caller that the change breaks, cite the caller's own lines. For code that was removed or never written, and for a claim, cite the existing lines nearest to what it is about, or else the most closely related lines of the diff. If you cannot read the change, answer not-reviewed.";
const HOW_TO_CITE_PROPOSAL =
  "Tie each finding to the lines that show it: the plan's own, or those of a file by its path relative to the repository's root.";
const HOW_TO_QUOTE =
  "If a finding rests on what the user asked for, copy the few words that matter into request_quote, exactly, from one of the user's messages or answers or from a plan that they approved. If they only agreed to the agent's proposal, quote their agreement and give the proposal in the body. Code checks the quotation. In any other finding it is null.";

export function writeRubric(policy: Policy, evidence: Evidence): string {
  const { hasRequest, hasClaims, answersForWhole } = evidence;
  const isStructured = policy.reviewer === "structured";
  const reasons = [
    FAULT,
    isStructured && !isAutomatic(policy) && "A fault in its design or its assumptions.",
    WEAKENED,
    hasRequest && BROKEN,
    hasRequest && answersForWhole && MISSING,
    hasClaims && answersForWhole && FALSE_CLAIM,
  ];
  const exceptions = [
    NO_REASON,
    hasRequest && EXCUSED,
    hasRequest && !answersForWhole && ELSEWHERE,
  ];
  const names = isStructured ? severities : ["P0", "P1", "P2", "P3"];
  return paragraphs(
    policy.instructions,
    `Report every real problem, small ones too. You may read other files, and run commands that write nothing. These are the reasons for a finding:\n${list(reasons)}\n${exceptions.filter(Boolean).join(" ")}`,
    `${defineSeverities(names)}\nA finding that is not a fault is ${names[1]}, unless the user would do nothing different for knowing of it. Then it is ${names[3]}. If several reasons apply, take the worst rating.`,
    isStructured && defineVerdict(isAutomatic(policy) && policy.blockOn === "low"),
    isStructured && HOW_TO_CITE,
    hasRequest && HOW_TO_QUOTE,
  );
}

export function writeProposalRubric({ instructions }: Policy): string {
  return paragraphs(
    instructions,
    defineSeverities(severities),
    defineVerdict(false),
    HOW_TO_CITE_PROPOSAL,
  );
}

function defineSeverities(names: readonly string[]): string {
  const meanings = SEVERITIES.map((meaning, at) => `${names[at]}: ${meaning}.`);
  return `Rate a fault by its harm and its likelihood together:\n${list(meanings)}`;
}

/** A finding blocks only under `needs-attention`. */
function defineVerdict(doesLowBlock: boolean): string {
  return doesLowBlock
    ? "Answer needs-attention if you have any finding, and otherwise approve."
    : "Answer needs-attention if any finding is medium or worse. Otherwise approve, and still list the low ones.";
}

function list(items: (string | false)[]): string {
  return items.flatMap((item) => (item ? `- ${item}` : [])).join("\n");
}
