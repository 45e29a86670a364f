// Copies into the plugin's hand-written files what is defined elsewhere: the version and the hints.
import { readFileSync, writeFileSync } from "node:fs";
import manifest from "../package.json" with { type: "json" };
import { COMMANDS, isCommand } from "../src/arguments/commands.ts";
import { argumentHint } from "../src/arguments/help.ts";

for (const file of [
  "package.json",
  ".claude-plugin/marketplace.json",
  "plugin/.claude-plugin/plugin.json",
]) {
  replaceIn(file, /"version": ".*"/, `"version": "${manifest.version}"`);
}
for (const [name, { slash }] of Object.entries(COMMANDS)) {
  if (slash === "nobody" || !isCommand(name)) continue;
  replaceIn(
    `plugin/commands/${name}.md`,
    /^argument-hint: .*/m,
    `argument-hint: "${argumentHint(name)}"`,
  );
}

function replaceIn(file: string, pattern: RegExp, replacement: string): void {
  const url = new URL(`../../../${file}`, import.meta.url);
  const text = readFileSync(url, "utf8");
  if (!pattern.test(text)) throw new Error(`${file} has nothing that matches ${pattern}.`);
  writeFileSync(url, text.replace(pattern, replacement));
}
