import { randomBytes } from "node:crypto";

/** Such as `k3xq7m`. */
export const FINDING_ID: RegExp = /^[a-z]\d[a-z]{2}\d[a-z]$/;

/** An id that sorts by time and is short enough to type, such as `20260314-091502-7f3a9c`. */
export function newId(now: Date = new Date()): string {
  const time = now.toISOString().slice(0, 19).replaceAll(/[-:]/g, "").replace("T", "-");
  return `${time}-${randomBytes(3).toString("hex")}`;
}

/** The time in an id, in milliseconds, or 0 if it has none. */
export function timeOfId(id: string): number {
  const time = id.replace(/^(\d{4})(\d\d)(\d\d)-(\d\d)(\d\d)(\d\d)-.*/, "$1-$2-$3T$4:$5:$6Z");
  return (time !== id && Date.parse(time)) || 0;
}

/** Whether text is safe to use as a file name. */
export function isId(text: string): boolean {
  return /^[\w-]{1,64}$/.test(text);
}
