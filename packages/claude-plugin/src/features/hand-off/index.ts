export { handOffArguments, requestIdOf, shellLine } from "./line.ts";
export {
  claimRequest,
  peekAtRequest,
  readRequest,
  type SavedRequest,
  saveRequest,
} from "./record.ts";
export { instructClaude } from "./wording.ts";
