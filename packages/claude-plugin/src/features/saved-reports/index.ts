export { listReports, readReport, saveReport } from "./record.ts";
