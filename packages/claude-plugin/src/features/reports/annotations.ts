// A review as the workflow commands that GitHub shows on a pull request's lines.
import type { Report } from "@codex-cc/review-schema";
import { type Diagnostic, isDismissed, listDiagnostics } from "@codex-cc/review-schema/internal";
import { clip, oneLine } from "../../text/clip.ts";
import { printable, withoutWorkflowCommands } from "../../text/escape.ts";
import { paragraphs } from "../../text/markdown.ts";
import { listRemarks } from "./coverage.ts";

// GitHub cuts a message at 4,096 characters, and the advice comes last.
const MAX_MESSAGE_CHARACTERS = 3000;

/** `advice` says, by a finding's id, how to dismiss it. */
export function toAnnotations(report: Report, advice: Map<string, string>): string {
  const open = listDiagnostics(report).filter((each) => !isDismissed(each));
  return [
    ...open.map((each) => annotate(each, advice.get(each.finding?.id ?? ""))),
    ...listRemarks(report).map((remark) => toCommand("notice", { title: "codex-cc" }, remark)),
  ].join("");
}

function annotate({ rule, level, message, location, finding }: Diagnostic, advice = ""): string {
  const title = finding ? `[${rule}] ${oneLine(finding.title)}` : "codex-cc";
  const place = location && { file: location.file, line: location.start, endLine: location.end };
  // The job's log shows only the message.
  const lead = location ? `${location.file}:${location.start}: ` : "";
  const text = paragraphs(clip(lead + message, MAX_MESSAGE_CHARACTERS), advice);
  return toCommand(level === "note" ? "notice" : level, { ...place, title }, text);
}

function toCommand(name: string, properties: object, message: string): string {
  const encode = (text: string, special: RegExp) =>
    printable(text).replaceAll(special, encodeURIComponent);
  const pairs = Object.entries(properties).map(
    ([key, value]) => `${key}=${encode(String(value), /[%\n:,]/g)}`,
  );
  return `::${name} ${pairs.join(",")}::${encode(withoutWorkflowCommands(message), /[%\n]/g)}\n`;
}
