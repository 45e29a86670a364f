export { nameUnseenFiles } from "./coverage.ts";
export { exportReport } from "./export.ts";
export { saveReport } from "./record.ts";
export { renderFinding, renderReport, renderReportFooter, summariseFinding } from "./wording.ts";
