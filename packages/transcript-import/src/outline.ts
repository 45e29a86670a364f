import { hash } from "node:crypto";
import { estimateTokens, type Message } from "./message.ts";
import { isRewind, isTurn, type TranscriptRecord } from "./record.ts";

const KINDS = [
  // An attachment or a system record, which matters only as a link in the chain.
  "link",
  // A link that notes a failed request.
  "api-error",
  // A note that the user went back to its parent, which is all that a rewind writes at first.
  "rewind",
  // A user or assistant record that holds nothing for Codex.
  "internal",
  "prompt",
  "shell",
  "command",
  "summary",
  "reply",
  "tool-call",
  "tool-result",
] as const;

export type Kind = (typeof KINDS)[number];

/** The row that does not exist. */
export const NONE = -1;

const NO_KEY = 0;
const ROOT_KEY = -1;

/**
 * The shape of a conversation without its text: one row per record, in file order. A long session
 * has hundreds of thousands of them, which objects in a `Map` would hold in ten times the memory.
 */
export class Outline {
  /** The `compact_boundary` records, by row. */
  readonly boundaries: Map<number, TranscriptRecord> = new Map();
  readonly offsets: Column = new Column(Uint32Array);
  readonly keys: Column = new Column(Float64Array);
  readonly tokens: Column = new Column(Uint32Array);
  /** Equal for the blocks of one model response, and 0 for other rows. */
  readonly responses: Column = new Column(Uint32Array);
  readonly #parents = new Column(Float64Array);
  readonly #kinds = new Column(Uint8Array);
  #slots: Int32Array | undefined;

  get length(): number {
    return this.keys.length;
  }

  add(record: TranscriptRecord, message: Message | undefined, offset: number): void {
    if (record.subtype === "compact_boundary") this.boundaries.set(this.length, record);
    const kind = message?.kind ?? kindWithoutMessage(record);
    const parent = kind === "rewind" ? record.leafUuid : record.parentUuid;
    this.#kinds.push(KINDS.indexOf(kind));
    this.#parents.push(parent === null ? ROOT_KEY : hashOfId(parent));
    this.offsets.push(offset);
    this.keys.push(hashOfId(record.uuid));
    this.tokens.push(message ? estimateTokens(message) : 0);
    this.responses.push(hashOfId(record.message?.id));
    this.#slots = undefined;
  }

  kind(row: number): Kind {
    return KINDS[this.#kinds.at(row)] ?? "link";
  }

  isMessage(row: number): boolean {
    return !["link", "api-error", "rewind", "internal"].includes(this.kind(row));
  }

  /** When the parent's line is damaged or missing, the row before stands in for it. */
  parent(row: number): number {
    const key = this.#parents.at(row);
    if (key === ROOT_KEY) return NONE;
    const parent = this.#find(key);
    return parent === NONE ? row - 1 : parent;
  }

  find(uuid: string | undefined): number {
    return this.#find(hashOfId(uuid));
  }

  /** Whether the same record was written again further on. */
  isSuperseded(row: number): boolean {
    return this.#find(this.keys.at(row)) > row;
  }

  #find(key: number): number {
    if (key === NO_KEY) return NONE;
    this.#slots ??= this.#buildSlots();
    return this.#slots[this.#slotFor(key, this.#slots)] ?? NONE;
  }

  /** A hash table with linear probing, from a key to the last row that has it. */
  #buildSlots(): Int32Array {
    const slots = new Int32Array(Math.ceil(this.length * 1.5) + 1).fill(NONE);
    for (let row = 0; row < this.length; row++) {
      const key = this.keys.at(row);
      if (key !== NO_KEY) slots[this.#slotFor(key, slots)] = row;
    }
    return slots;
  }

  #slotFor(key: number, slots: Int32Array): number {
    for (let slot = key % slots.length; ; slot = (slot + 1) % slots.length) {
      const row = slots[slot] ?? NONE;
      if (row === NONE || this.keys.at(row) === key) return slot;
    }
  }
}

function kindWithoutMessage(record: TranscriptRecord): Kind {
  if (isRewind(record)) return "rewind";
  if (record.subtype === "api_error") return "api-error";
  return isTurn(record) ? "internal" : "link";
}

/** Shrinks an id to the 52 bits that a number holds exactly. */
export function hashOfId(id: string | undefined): number {
  return id ? Number.parseInt(hash("sha1", id).slice(0, 13), 16) : NO_KEY;
}

const PAGE_LENGTH = 2 ** 14;

type Page = Uint8Array | Uint32Array | Float64Array;

/** A list of numbers outside the JavaScript heap. It grows by pages, so it never copies itself. */
class Column {
  length = 0;
  readonly #pages: Page[] = [];
  readonly #Page: new (length: number) => Page;

  constructor(type: new (length: number) => Page) {
    this.#Page = type;
  }

  push(value: number): void {
    const page = (this.#pages[Math.floor(this.length / PAGE_LENGTH)] ??= new this.#Page(
      PAGE_LENGTH,
    ));
    page[this.length++ % PAGE_LENGTH] = value;
  }

  /** Returns 0 outside the list. */
  at(index: number): number {
    return this.#pages[Math.floor(index / PAGE_LENGTH)]?.[index % PAGE_LENGTH] ?? 0;
  }
}
