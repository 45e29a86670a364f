export { nameEarlierFiles, nameUnseenFiles } from "./coverage.ts";
export { exportReport, exportReports } from "./export.ts";
export { countFindings, listClosed, openFindingsOf, summariseIds } from "./findings.ts";
export { renderReport, renderReportFooter, withFileCount } from "./wording.ts";
