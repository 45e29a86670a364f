export { nameEarlierFiles, nameUnseenFiles } from "./coverage.ts";
export { exportReport } from "./export.ts";
export { countFindings, openFindingsOf, renderOpenFindings, summariseIds } from "./findings.ts";
export { renderReport, renderReportFooter } from "./wording.ts";
