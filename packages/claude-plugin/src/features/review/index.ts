export { prepareWithFindings, reviewAndSave, type Reviewed } from "./conduct.ts";
export type { NamedTarget } from "./target.ts";
