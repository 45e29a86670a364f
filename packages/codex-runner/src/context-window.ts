import { resolve } from "node:path";
import * as z from "zod/mini";
import type { CodexOptions } from "./access/access.ts";
import { locateConfiguration, parseToml, readAs, toConfigFile } from "./config-files.ts";

const catalogueSchema = z.object({
  models: z.array(z.object({ slug: z.string(), context_window: z.nullish(z.number()) })),
});

/**
 * The tokens that Codex lets a thread have, if its files set that. The models of its own catalogue
 * all have at least 272,000.
 */
export function findContextWindow(
  options: CodexOptions & { model?: string | undefined },
): number | undefined {
  const { home, projects, userFiles } = locateConfiguration(options);
  const tables = [...projects.map(toConfigFile), ...userFiles].map((file) =>
    readAs(parseToml, file),
  );
  const valueOf = (key: string) => tables.find((table) => table?.[key] !== undefined)?.[key];
  const catalogue = valueOf("model_catalog_json");
  const models = catalogueSchema.safeParse(
    typeof catalogue === "string" && readAs(JSON.parse, resolve(home, catalogue)),
  ).data?.models;
  // The built-in reviewer has a model of its own. The smaller window serves both.
  const names = options.model
    ? [options.model]
    : [valueOf("model"), valueOf("review_model") ?? []].flat();
  const windows = names.map(
    (name) => (models?.find(({ slug }) => slug === name) ?? models?.[0])?.context_window,
  );
  const limits = [
    valueOf("model_context_window") ?? windows,
    valueOf("model_auto_compact_token_limit"),
  ]
    .flat()
    .filter((limit) => typeof limit === "number");
  return limits.length > 0 ? Math.min(...limits) : undefined;
}
