export { checkStop } from "./check.ts";
export { recordSessionStart } from "./session-start.ts";
