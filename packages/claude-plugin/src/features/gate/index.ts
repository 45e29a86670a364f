export { reviewInBackground } from "./background.ts";
export { checkStop } from "./check.ts";
export { markPrompt, markSessionEnd } from "./prompt.ts";
export { recordSessionStart } from "./session-start.ts";
export { describeStatus } from "./status.ts";
export type { GatedSession, Stop } from "./stop.ts";
export { noticeFile, saveShownSession, takeMessages, takeNotice } from "./terminal.ts";
