export { applyGateOptions } from "./gate-options.ts";
export { SETUP } from "./options.ts";
