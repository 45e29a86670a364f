import { randomUUID } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type ReadOptions, readTranscript, type Transcript } from "../src/index.ts";
import { stageTranscript } from "../src/stage.ts";

/** Builds a transcript as Claude Code would. Each method returns the id of the record that it adds. */
export class Session {
  readonly lines: string[] = [];
  readonly cwd: string;
  readonly path: string;
  /** The next record's parent. Setting it to an earlier record is a rewind. */
  tip: string | null = null;

  constructor(cwd: string) {
    this.cwd = cwd;
    this.path = join(cwd, "séance one.jsonl");
  }

  add(record: object): string {
    const uuid = randomUUID();
    this.note({
      parentUuid: this.tip,
      uuid,
      cwd: this.cwd,
      timestamp: "2026-01-02T03:04:05.000Z",
      ...record,
    });
    return (this.tip = uuid);
  }

  /** Adds a record that is no part of the chain. */
  note(record: object): void {
    this.lines.push(JSON.stringify(record));
  }

  user(content: string | object[], fields: object = {}): string {
    return this.add({ type: "user", message: { role: "user", content }, ...fields });
  }

  assistant(block: string | object, id = `msg_${randomUUID()}`): string {
    const content = [typeof block === "string" ? { type: "text", text: block } : block];
    return this.add({ type: "assistant", message: { id, role: "assistant", content } });
  }

  /** Adds `ask <name>` and `answer <name>`. */
  turn(name: string | number): string {
    this.user(`ask ${name}`);
    this.add({ type: "attachment", attachment: { type: "date" } });
    return this.assistant(`answer ${name}`);
  }

  call(command: string, response?: string): string {
    return this.assistant(
      { type: "tool_use", id: command, name: "Bash", input: { command } },
      response,
    );
  }

  result(call: string, content: string): string {
    return this.user([{ type: "tool_result", content }], { parentUuid: call });
  }

  compact(summary: string, preserved: string[] = [], fields: object = {}): string {
    const anchorUuid = randomUUID();
    const compactMetadata = { preservedMessages: { anchorUuid, uuids: preserved } };
    this.add({
      type: "system",
      subtype: "compact_boundary",
      parentUuid: null,
      logicalParentUuid: this.tip,
      compactMetadata,
      ...fields,
    });
    this.user(summary, { isCompactSummary: true, uuid: anchorUuid });
    return (this.tip = anchorUuid);
  }

  /** Cuts short the line of the record with this id. */
  damage(uuid: string): void {
    const index = this.lines.findIndex((line) => line.includes(`"uuid":"${uuid}"`));
    this.lines[index] = this.lines[index]!.slice(0, 30);
  }

  get text(): string {
    return this.lines.map((line) => `${line}\n`).join("");
  }

  read(options?: ReadOptions, content: string | Buffer = this.text): Promise<Transcript> {
    writeFileSync(this.path, content);
    return readTranscript(this.path, options);
  }

  async sent(options?: ReadOptions): Promise<string[]> {
    return textsOf(await this.read(options));
  }
}

export async function stagedText(transcript: Transcript): Promise<string> {
  const path = `${transcript.path}.${randomUUID()}`;
  await stageTranscript(transcript, path);
  return readFileSync(path, "utf8");
}

/** The text, command or result of each staged block. */
export async function textsOf(transcript: Transcript): Promise<string[]> {
  const lines = (await stagedText(transcript)).split("\n").filter(Boolean);
  const blocks = lines.flatMap((line) => JSON.parse(line).message?.content ?? []);
  return blocks.map((block) => block.text ?? block.input?.command ?? block.content);
}

export function turns(...names: (string | number)[]): string[] {
  return names.flatMap((name) => [`ask ${name}`, `answer ${name}`]);
}
