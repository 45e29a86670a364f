import { fieldsOf } from "../state/read.ts";

/** The fields of a hook's input that are used, each only if it has the expected type. */
export interface HookInput {
  session: string | undefined;
  cwd: string | undefined;
  transcriptPath: string | undefined;
  /** All the fields, unchecked. */
  fields: Record<string, unknown>;
}

export interface HookOutput {
  decision?: "block";
  reason?: string;
  continue?: false;
  stopReason?: string;
  /** Only the user sees it. */
  systemMessage?: string | undefined;
  hookSpecificOutput?: {
    hookEventName: string;
    /** Only Claude sees it. */
    additionalContext?: string;
    /** A change to one of these files runs the FileChanged hook. */
    watchPaths?: string[];
  };
}

/** Only the Stop hook that runs in the background can wake Claude. */
export type Reply = HookOutput | { wakeWith: string } | undefined;

/** Never fails, and needs no validation library: it runs on every stop of every session. */
export function readHookInput(read: () => string): HookInput {
  let fields: Record<string, unknown> = {};
  try {
    fields = fieldsOf(JSON.parse(read().trim()));
  } catch {
    // Each hook decides what to do without its fields.
  }
  return {
    session: textOf(fields.session_id),
    cwd: textOf(fields.cwd),
    transcriptPath: textOf(fields.transcript_path),
    fields,
  };
}

export function textOf(value: unknown): string | undefined {
  return typeof value === "string" && value !== "" ? value : undefined;
}
