import type { Notice, Usage } from "@codex-cc/codex-runner";
import type { Offer } from "../findings/offer.ts";
import type { Policy } from "../policy.ts";
import type { Answer, Judgement } from "./judge.ts";

/** Whoever answers a review's prompts. In use it is Codex: see `codex.ts`. */
export interface Reviewer {
  /** Returns a test for the absolute paths that the user keeps from it. Called only if there is something to send. */
  findDenied(this: void): Promise<(file: string) => boolean>;
  /** In tokens. `undefined` is for a window that holds a part of any size. */
  findContextWindow(this: void): number | undefined;
  /** Several parts are asked at once. */
  ask(this: void, question: Question): Promise<Reply>;
  onPartEnd?(this: void, judgement: Judgement, part: PartNumber, isSplit: boolean): void;
}

/** Such as part 1 of 3. */
export interface PartNumber {
  number: number;
  count: number;
}

export interface Question {
  /** With its secrets masked. */
  prompt: string;
  offers: Offer[];
  /** The prompt has the user's words, which a finding may quote. */
  hasRequest: boolean;
  policy: Policy;
  part: PartNumber;
}

export interface Reply {
  answer: Answer;
  /** The reviewer's last words, as it wrote them. */
  said?: string | undefined;
  /** Set if Codex saved a thread. */
  threadId?: string | undefined;
  usage?: Usage | null;
  model?: string | undefined;
  notices?: Notice[];
  /** The sandbox's own error, if it could start no command. */
  sandboxError?: string | undefined;
}
