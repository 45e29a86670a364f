// Writes docs/dashboard.png from sample reports. It needs `chromium` on PATH.
// Run: pnpm exec tsx --conditions=@codex-cc/source scripts/dashboard-screenshot.ts
import { fileURLToPath } from "node:url";
import { renderDashboard } from "../packages/dashboard/src/page.ts";
import { launchChromium } from "../packages/dashboard/test/chromium.ts";
import { sampleHistory } from "../packages/dashboard/test/samples.ts";

const content = await renderDashboard(sampleHistory(32));

const browser = await launchChromium();
try {
  const page = await browser.newPage({ viewport: { width: 1120, height: 1450 } });
  await page.setContent(content);
  await page.getByLabel("File").waitFor();
  await page.screenshot({ path: fileURLToPath(new URL("../docs/dashboard.png", import.meta.url)) });
} finally {
  await browser.close();
}
