// The two forms in which a finding travels: a file that people commit, and one word in CI's log.
import { deflateSync, inflateSync } from "node:zlib";
import type { PortableFinding, SharedDismissal } from "@codex-cc/review-engine";
import { findingShape } from "@codex-cc/review-schema/internal";
import * as z from "zod/mini";
import { FINDING_ID } from "../../state/id.ts";
import { FORMAT_VERSION } from "../../state/layout.ts";
import { parseRecord } from "../../state/record.ts";
import { printableJson } from "../../text/escape.ts";
import { anchorSchema } from "./events.ts";

const MAX_TOKEN_BYTES = 100_000;

const path = z.string().check(z.minLength(1));
const portableShape = {
  id: z.string().check(z.regex(FINDING_ID)),
  severity: findingShape.severity,
  title: z.string(),
  file: path,
  line_start: z.int(),
  line_end: z.int(),
  reviewed_with: z.optional(z.array(path)),
  anchors: z.nullable(z.array(anchorSchema).check(z.minLength(1))),
};
const dismissalSchema = z.object({
  ...portableShape,
  reason: z._default(z.string(), ""),
  date: z.iso.date(),
});

/** Each list of numbers is on one line, so that the file is short to read. */
export function toDismissalText(dismissal: SharedDismissal): string {
  const text = printableJson({ version: FORMAT_VERSION, ...dismissal }, 2);
  return `${text.replaceAll(/\[\n([\d\s,]+)\]/g, (_, list: string) => `[${list.trim().split(/\s+/).join(" ")}]`)}\n`;
}

/** Returns why it cannot be read, if it cannot. */
export function parseDismissal(text: string): SharedDismissal | string {
  if (/^<{7} /m.test(text)) return "a merge conflict is not resolved";
  try {
    return parseRecord(JSON.parse(text), dismissalSchema);
  } catch (error) {
    return error instanceof SyntaxError ? "it is not valid JSON" : (error as Error).message;
  }
}

/** The id, a dot and the rest. No shell gives any of its characters a meaning. */
export function toToken({ id, ...rest }: PortableFinding): string {
  return `${id}.${deflateSync(JSON.stringify(rest)).toString("base64url")}`;
}

/** Returns nothing if it is cut or changed. */
export function parseToken(token: string): PortableFinding | undefined {
  const [id, data = "", more] = token.split(".");
  if (more) return undefined;
  try {
    const json = inflateSync(Buffer.from(data, "base64url"), { maxOutputLength: MAX_TOKEN_BYTES });
    return z.object(portableShape).parse({ ...JSON.parse(json.toString()), id });
  } catch {
    return undefined;
  }
}
