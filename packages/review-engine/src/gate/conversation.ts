import { resolve } from "node:path";
import { type Plan, withConversation } from "../job/plan.ts";
import type { Reviewer } from "../job/reviewer.ts";
import { type Conversation, toSendableConversation } from "../request/conversation.ts";

/** A session's conversation, before it has been read. */
export interface ConversationSource {
  /** Where its commands ran, unless Claude has moved. */
  cwd: string;
  read(this: void, isDenied: (file: string) => boolean): Promise<Conversation>;
}

export async function addConversation(
  plan: Plan,
  source: ConversationSource | undefined,
  reviewer: Reviewer,
): Promise<Plan> {
  if (!source || plan.parts.length === 0) return plan;
  const isDenied = await reviewer.findDenied();
  const folders = [source.cwd, plan.target.root];
  const sendable = await toSendableConversation(await source.read(isDenied), (path) =>
    folders.some((folder) => isDenied(resolve(folder, path))),
  );
  return withConversation(plan, sendable);
}
