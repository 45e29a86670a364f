import type { TranscriptRecord } from "../record.ts";
import { readBlocks } from "./blocks.ts";
import { Calls, type ShellCommand } from "./calls.ts";
import { type Words, wordsOfRecord, wordsOfResult } from "./words.ts";

const FIRST_EXCHANGES = 10;
const NEWEST_EXCHANGES = 50;
const NEWEST_UNANSWERED = 3;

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

/** Gathers a conversation from the messages of a transcript, in memory that does not grow with it. */
export class Collector {
  readonly #exchanges: Exchange[] = [];
  readonly #calls = new Calls();
  /** Claude's latest words since the user's. */
  #reply = "";
  /** The id of their response, while they are the last thing that has happened. */
  #closingResponse: string | undefined;

  get conversation(): Conversation {
    return { exchanges: this.#exchanges, commands: this.#calls.commands };
  }

  /** `restore` makes one of the record's abridged strings readable. */
  add(record: TranscriptRecord, isEarlier: boolean, restore: (text: string) => string): void {
    const blocks = readBlocks(record);
    const texts = blocks.flatMap(({ type, text = "" }) => (type === "text" ? restore(text) : []));
    if (record.type === "assistant") {
      this.#addReply(record.message?.id, texts.join("\n"), isEarlier);
      for (const { type, id = "", name = "", input } of blocks)
        if (type === "tool_use")
          this.#calls.start(id, name, restore(input?.command ?? ""), !isEarlier);
      return;
    }

    const results = blocks.filter(({ type }) => type === "tool_result");
    if (results[0]) this.#closingResponse = undefined;
    else this.#calls.endInBackground(texts[0] ?? "");
    const words = [
      ...results.flatMap((block) =>
        wordsOfResult(this.#calls.end(block, record), record.toolUseResult),
      ),
      ...wordsOfRecord(record, texts, results.length > 0),
    ];
    for (const { kind, text, question } of words) {
      if (text.trim() === "") continue;
      if (question) this.#reply += `\n${restore(question)}`;
      this.#addExchange({ kind, text: restore(text).trim() }, isEarlier);
    }
  }

  #addReply(response: string | undefined, text: string, isEarlier: boolean): void {
    if (this.#closingResponse && this.#closingResponse !== response)
      this.#addExchange({ kind: "unanswered", text: "" }, isEarlier);
    this.#closingResponse = text ? response : undefined;
    this.#reply = text || this.#reply;
  }

  #addExchange(words: Pick<Exchange, "kind" | "text">, isEarlier: boolean): void {
    const exchanges = this.#exchanges;
    exchanges.push({ reply: this.#reply.trim(), ...words, isEarlier, followsGap: false });
    [this.#reply, this.#closingResponse] = ["", undefined];

    // A long run of turns with nobody there must not crowd out the user's words.
    const surplus = exchanges
      .filter(({ kind }) => kind === "unanswered")
      .at(-NEWEST_UNANSWERED - 1);
    if (surplus) exchanges.splice(exchanges.indexOf(surplus), 1);
    const isFull = exchanges.length > FIRST_EXCHANGES + NEWEST_EXCHANGES;
    const [dropped] = isFull ? exchanges.splice(FIRST_EXCHANGES, 1) : [];
    // V8 may free the object late, and until then such objects would hold 50 MB of text.
    if (dropped) dropped.reply = dropped.text = "";
    const afterGap = (isFull || surplus?.followsGap) && exchanges[FIRST_EXCHANGES];
    if (afterGap) afterGap.followsGap = true;
  }
}
