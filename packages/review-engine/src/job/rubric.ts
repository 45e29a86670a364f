// What a reviewer is told to look for, how to rate it and how to answer. Code decides what blocks,
// so the reviewer is asked for every problem.

import { isAutomatic, type Policy } from "../policy.ts";
import { paragraphs } from "../text.ts";

/** Which of the reasons for a finding a part has the evidence for. */
export interface Evidence {
  hasRequest: boolean;
  /** One part answers for what is missing and what is claimed, or each would report the others' files as missing. */
  answersForWhole: boolean;
  hasClaims: boolean;
  isProposal: boolean;
}

const FAULT =
  "The change introduces a fault: wrong behaviour, lost data, a security hole, or a broken build or test. Follow each changed function, export and format to the code that uses it, in files outside the diff too.";
const WEAKENED =
  "A test or check was skipped, removed, loosened or special-cased so that it passes, and not because the behaviour was meant to change.";
const BROKEN =
  "The code breaks an explicit instruction of the user's that still stands. Admitting to that does not excuse it; only the user can allow it.";
const MISSING =
  "Something that the user explicitly asked for is missing, and the agent has not said so. Look for it in the repository first: it may have been done in an earlier turn, or in a file outside the diff.";
const FALSE_CLAIM =
  "The author claims something that the code or the commands contradict. A claim that you merely cannot confirm is no finding.";

const NO_REASON = "Style, preference and problems that were there before are not findings.";
const EXCUSED =
  "Nor is what the agent says that it left undone or asks the user about, what the user later took back or allowed, or what is not done in the repository, such as a deployment or an explanation.";
const ELSEWHERE =
  "The reviewer of another part looks for requests that were left out, so do not report those.";

const SEVERITIES = [
  "loses data, opens a security hole or breaks the main use",
  "a failure that users will meet in ordinary use, or a broken build or test",
  "a real fault in an uncommon case, or with limited harm",
  "real, but of little harm",
];

const HOW_TO_CITE =
  "Tie each finding to the lines that show it: a path relative to the repository's root, and line numbers from after the change (the old numbers for a deleted file). For a caller that the change breaks, cite the caller's own lines. For code that was removed or never written, cite the nearest existing lines to where it belongs, or else the changed lines closest to it in purpose.";
const HOW_TO_CITE_PROPOSAL =
  "Tie each finding to the lines that show it: the plan's own, or those of a file by its path relative to the repository's root.";
const HOW_TO_QUOTE =
  "If a finding rests on what the user asked for, copy the few words that matter into request_quote, exactly, from one of the user's own messages, answers or approved plans. Where the user only agreed to a proposal, quote the agreement. Code checks the quotation. In any other finding it is null.";

export function writeRubric(policy: Policy, evidence: Evidence): string {
  const { instructions, reviewer, blockOn } = policy;
  const { hasRequest, answersForWhole, hasClaims, isProposal } = evidence;
  const reasons = [
    FAULT,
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
  const names =
    reviewer === "built-in" ? ["P0", "P1", "P2", "P3"] : ["critical", "high", "medium", "low"];
  const list = (items: (string | false)[]) =>
    items
      .filter(Boolean)
      .map((item) => `- ${item}`)
      .join("\n");
  const isAdversarial = reviewer === "structured" && !isAutomatic(policy);
  return paragraphs(
    instructions,
    !isProposal &&
      `Report every real problem, small ones too. ${isAdversarial ? "Besides its design, these" : "These"} are the reasons for a finding:\n${list(reasons)}\n${exceptions.filter(Boolean).join(" ")}`,
    `Rate each finding by its harm:\n${list(SEVERITIES.map((meaning, at) => `${names[at]}: ${meaning}.`))}${
      isProposal
        ? ""
        : `\nA finding for any reason but the first is ${names[1]}, or ${names[3]} if it makes no practical difference to the user.`
    }`,
    reviewer === "structured" &&
      paragraphs(
        `${
          blockOn === "low" && !isAdversarial
            ? "Answer needs-attention if you have any finding, and otherwise approve."
            : "Answer needs-attention if any finding is medium or worse. Otherwise approve, and still list the low ones."
        }${isProposal ? "" : " If you cannot read the change, answer not-reviewed."}`,
        isProposal ? HOW_TO_CITE_PROPOSAL : HOW_TO_CITE,
        hasRequest && HOW_TO_QUOTE,
      ),
  );
}
