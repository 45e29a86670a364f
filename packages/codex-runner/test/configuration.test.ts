import { writeFiles } from "@codex-cc/testkit";
import { useScratch } from "@codex-cc/testkit/vitest";
import { expect, test } from "vitest";
import { scanConfiguration } from "../src/access/configuration.ts";

function scan(text: string, file = "config.toml") {
  const home = useScratch();
  writeFiles(home, { [file]: text });
  return scanConfiguration({ cwd: home, env: { CODEX_HOME: home } });
}

const DENIAL = `permissions.mine.filesystem."/secret" = 'deny'`;

test.each([
  `default_permissions = "mine"\n${DENIAL}`,
  `\uFEFFdefault_permissions = """mine"""\r\n${DENIAL}`,
  `"default_permission\\u0073" = "mine"\nlimit = 9223372036854775807\n${DENIAL}`,
  `default_permissions = "mine"\n[permissions.mine.filesystem]\n":minimal" = "read"`,
])("finds the denying profile in %j", (text) => {
  expect(scan(text)).toMatchObject({ hasPermissionProfile: true, denyingProfile: "mine" });
});

test("comments, strings and other settings are not taken for permissions", () => {
  expect(scan(`note = "default_permissions" # PermissionRequest`)).toMatchObject({
    hasPermissionProfile: false,
    hasApprovalHook: false,
  });
  const text = `default_permissions = "mine"\nmodel_reasoning_summary = "none"`;
  expect(scan(text).denyingProfile).toBeUndefined();
});

test("Codex is asked about a file that does not parse", () => {
  expect(scan("a = [").hasPermissionProfile).toBe(true);
  expect(scan("a = [", "managed_config.toml").hasRequirements).toBe(true);
});

test.each([
  ["[[hooks.PermissionRequest]]", "config.toml"],
  ['{"hooks": {"PermissionRequest": []}}', "hooks.json"],
])("finds the approval hook in %j", (text, file) => {
  expect(scan(text, file).hasApprovalHook).toBe(true);
});
