export { handOffArguments, requestIdOf, shellLine } from "./line.ts";
export { claimRequest, readRequest, type SavedRequest, saveRequest } from "./record.ts";
export { instructClaude } from "./wording.ts";
