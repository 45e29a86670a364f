import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { useScratch } from "@codex-cc/testkit/vitest";
import type { Browser, BrowserContextOptions } from "playwright-core";
import { afterAll, beforeAll, onTestFinished } from "vitest";
import { launchChromium } from "./chromium.ts";

/** Starts one browser for the tests around it, and returns a function that opens a page from a file. */
export function usePages() {
  let browser: Browser;
  beforeAll(async () => void (browser = await launchChromium()));
  afterAll(() => browser.close());

  return async (content: string, options?: BrowserContextOptions) => {
    const file = join(useScratch(), "page.html");
    writeFileSync(file, content);
    const url = pathToFileURL(file).href;
    const page = await browser.newPage(options);
    onTestFinished(() => page.close());
    /** Console messages, errors and requests. */
    const noise: string[] = [];
    page.on("console", (message) => noise.push(message.text()));
    page.on("pageerror", (error) => noise.push(error.message));
    page.on("request", (request) => request.url() !== url && noise.push(request.url()));
    await page.goto(url);
    const texts = async (selector: string) =>
      (await page.locator(`${selector}:visible`).allInnerTexts()).map((text) => text.trim());
    return { page, noise, texts, openTitles: () => texts("#open .title bdi") };
  };
}
