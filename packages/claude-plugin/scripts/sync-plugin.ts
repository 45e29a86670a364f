// Copies into the plugin's hand-written files what is defined elsewhere: the version and the hints.
import { readFileSync, writeFileSync } from "node:fs";
import manifest from "../package.json" with { type: "json" };
import { COMMANDS } from "../src/features/commands.ts";
import { argumentHint } from "../src/options/help.ts";

for (const file of [
  "package.json",
  ".claude-plugin/marketplace.json",
  "plugin/.claude-plugin/plugin.json",
]) {
  replaceIn(file, /"version": ".*"/, `"version": "${manifest.version}"`);
}
for (const command of COMMANDS) {
  if (command.slash === "nobody") continue;
  replaceIn(
    `plugin/commands/${command.name}.md`,
    /^argument-hint: .*/m,
    `argument-hint: "${argumentHint(command)}"`,
  );
}

function replaceIn(file: string, pattern: RegExp, replacement: string): void {
  const url = new URL(`../../../${file}`, import.meta.url);
  const text = readFileSync(url, "utf8");
  if (!pattern.test(text)) throw new Error(`${file} has nothing that matches ${pattern}.`);
  writeFileSync(url, text.replace(pattern, replacement));
}
