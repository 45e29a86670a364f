import * as z from "zod/mini";
import { contentOf } from "../message.ts";
import { lenient, type TranscriptRecord } from "../record.ts";
import { type Words, wordsOfRecord, wordsOfResult } from "./words.ts";

const FIRST_EXCHANGES = 10;
const NEWEST_EXCHANGES = 50;
const NEWEST_UNANSWERED = 3;
const NEWEST_COMMANDS = 100;
/** The result of a call comes long before this many more have been made. */
const OPEN_CALLS = 1000;

/** What the user asked of Claude in a session, and what Claude ran. Both are oldest first. */
export interface Conversation {
  /** The first 10 and the newest 50. */
  exchanges: Exchange[];
  /** The newest 100. */
  commands: ShellCommand[];
}

export interface Exchange {
  /** Claude's reply or question before it. May be empty. */
  reply: string;
  /** `unanswered` is for a reply that ended a turn, after which Claude went on without the user. */
  kind: Words["kind"] | "unanswered";
  /** What the user wrote, chose or approved. The middle of a very long text is left out. */
  text: string;
  /** It is from before `since`. */
  isEarlier: boolean;
  /** Some exchanges before it are left out. */
  followsGap: boolean;
}

export interface ShellCommand {
  /** Empty for `delegated`. */
  command: string;
  /** `delegated` stands for a subagent, whose commands are not listed. */
  outcome: "succeeded" | "failed" | "unfinished" | "delegated";
}

const text = lenient(z.string());
const blockSchema = z.object({
  type: text,
  text,
  id: text,
  name: text,
  input: lenient(z.object({ command: text })),
  tool_use_id: text,
  is_error: lenient(z.boolean()),
});
type Block = z.infer<typeof blockSchema>;

const NOTIFICATION = /<tool-use-id>(.*?)<\/tool-use-id>[^]*?<status>(completed|failed)</;

/** Gathers a conversation from the messages of a transcript, in memory that does not grow with it. */
export class Collector implements Conversation {
  readonly exchanges: Exchange[] = [];
  readonly commands: ShellCommand[] = [];
  readonly #calls = new Map<string, { tool: string | undefined; run: ShellCommand | undefined }>();
  /** Claude's latest words since the user's. */
  #reply = "";
  /** Set while those words are the last thing that has happened. */
  #closingResponse: string | undefined;

  /** `restore` makes one of the record's abridged strings readable. */
  add(record: TranscriptRecord, isEarlier: boolean, restore: (text: string) => string): void {
    const content = contentOf(record);
    const given = Array.isArray(content) ? content : [{ type: "text", text: content }];
    const blocks = given.flatMap((block) => blockSchema.safeParse(block).data ?? []);
    const texts = blocks.flatMap((block) =>
      block.type === "text" ? restore(block.text ?? "") : [],
    );

    if (record.type === "assistant") {
      const response = record.message?.id;
      if (this.#closingResponse && this.#closingResponse !== response)
        this.#addExchange({ kind: "unanswered", text: "" }, isEarlier);
      this.#closingResponse = texts[0] ? response : undefined;
      this.#reply = texts.join("\n") || this.#reply;
      for (const block of blocks)
        if (block.type === "tool_use") this.#addCall(block, isEarlier, restore);
      return;
    }

    const results = blocks.filter(({ type }) => type === "tool_result");
    const words = [
      ...results.flatMap((block) => this.#endCall(block, record)),
      ...wordsOfRecord(record, texts, results.length > 0),
    ];
    if (results[0]) this.#closingResponse = undefined;
    for (const { kind, text: said, question } of words) {
      if (said.trim() === "") continue;
      this.#reply = question ? `${this.#reply}\n${restore(question)}` : this.#reply;
      this.#addExchange({ kind, text: restore(said).trim() }, isEarlier);
    }

    const [, call = "", status] = NOTIFICATION.exec(texts[0]?.slice(0, 2000) ?? "") ?? [];
    const run = this.#calls.get(call)?.run;
    if (run?.outcome === "unfinished") run.outcome = status === "failed" ? "failed" : "succeeded";
  }

  #addExchange(words: Pick<Exchange, "kind" | "text">, isEarlier: boolean): void {
    const { exchanges } = this;
    exchanges.push({ reply: this.#reply.trim(), ...words, isEarlier, followsGap: false });
    [this.#reply, this.#closingResponse] = ["", undefined];

    // A long run of turns with nobody there must not crowd out the user's words.
    const surplus = exchanges
      .filter(({ kind }) => kind === "unanswered")
      .at(-NEWEST_UNANSWERED - 1);
    if (surplus) exchanges.splice(exchanges.indexOf(surplus), 1);
    const isFull = exchanges.length > FIRST_EXCHANGES + NEWEST_EXCHANGES;
    if (isFull) exchanges.splice(FIRST_EXCHANGES, 1);
    const afterGap = (isFull || surplus?.followsGap) && exchanges[FIRST_EXCHANGES];
    if (afterGap) afterGap.followsGap = true;
  }

  #addCall(
    { id = "", name: tool = "", input }: Block,
    isEarlier: boolean,
    restore: (text: string) => string,
  ): void {
    let run: ShellCommand | undefined;
    if (/^(Bash|PowerShell)$/.test(tool))
      run = { command: restore(input?.command ?? ""), outcome: "unfinished" };
    if (/^(Agent|Task|Workflow)$/.test(tool)) run = { command: "", outcome: "delegated" };
    if (run && !isEarlier && this.commands.push(run) > NEWEST_COMMANDS) this.commands.shift();
    this.#calls.set(id, { tool, run: isEarlier ? undefined : run });
    if (this.#calls.size > OPEN_CALLS) this.#calls.delete(this.#calls.keys().next().value ?? "");
  }

  #endCall(
    { tool_use_id: id = "", is_error }: Block,
    { toolUseResult, toolDenialKind }: TranscriptRecord,
  ): Words[] {
    const { tool, run } = this.#calls.get(id) ?? {};
    if (!toolDenialKind && Object(toolUseResult).backgroundTaskId) return [];
    this.#calls.delete(id);
    if (run?.outcome === "unfinished" && !toolDenialKind)
      run.outcome = is_error ? "failed" : "succeeded";
    return is_error ? [] : wordsOfResult(tool, toolUseResult);
  }
}
