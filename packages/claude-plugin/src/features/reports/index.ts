export { listRemarks, nameEarlierFiles, nameUnseenFiles } from "./coverage.ts";
export { exportReports } from "./export.ts";
export { exportFailure } from "./failure.ts";
export { countFindings, listClosed, openFindingsOf, summariseIds } from "./findings.ts";
export { describeOutcome, renderReport, renderReportFooter, withFileCount } from "./wording.ts";
