// Copies into the plugin's hand-written files what is defined elsewhere: the version and the hints.
import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import manifest from "../package.json" with { type: "json" };
import { COMMANDS } from "../src/features/commands.ts";
import { argumentHint } from "../src/options/help.ts";
import { VERSION_FIELD, versionOfPlugin } from "./plugin-version.ts";

const ROOT = new URL("../../../", import.meta.url);

for (const command of COMMANDS) {
  if (command.slash === "nobody") continue;
  replaceIn(
    `plugin/commands/${command.name}.md`,
    /^argument-hint: .*/m,
    `argument-hint: "${argumentHint(command)}"`,
  );
}
// Last, because the version depends on every other file of the plugin.
const version = versionOfPlugin(fileURLToPath(new URL("plugin", ROOT)), manifest.version);
replaceIn("package.json", VERSION_FIELD, `"version": "${manifest.version}"`);
for (const file of [".claude-plugin/marketplace.json", "plugin/.claude-plugin/plugin.json"])
  replaceIn(file, VERSION_FIELD, `"version": "${version}"`);

function replaceIn(file: string, pattern: RegExp, replacement: string): void {
  const url = new URL(file, ROOT);
  const text = readFileSync(url, "utf8");
  if (!pattern.test(text)) throw new Error(`${file} has nothing that matches ${pattern}.`);
  writeFileSync(url, text.replace(pattern, replacement));
}
