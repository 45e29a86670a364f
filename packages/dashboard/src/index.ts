export { renderDashboard } from "./page.ts";
