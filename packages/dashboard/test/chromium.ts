import { findProgram } from "@codex-cc/testkit";
import { type Browser, chromium } from "playwright-core";

export const chromiumPath = findProgram("chromium");

export function launchChromium(): Promise<Browser> {
  if (!chromiumPath) throw new Error("Chromium is not on PATH.");
  return chromium.launch({
    executablePath: chromiumPath,
    args: ["--disable-gpu", "--disable-quic"],
  });
}
