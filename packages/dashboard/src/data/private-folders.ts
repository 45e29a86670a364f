/** Replaces folders, such as the user's home, with their short names in every text of a JSON value. */
export function hideFolders<Value>(value: Value, names: Record<string, string>): Value {
  // The longest first, since one may lie in another. A root folder says nothing about anybody.
  const folders = Object.keys(names)
    .filter((folder) => /[\\/]./.test(folder))
    .sort((a, b) => b.length - a.length);
  if (folders.length === 0) return value;
  const escaped = folders.map((folder) => folder.replaceAll(/[$()*+.?[\\\]^{|}]/g, "\\$&"));
  const pattern = new RegExp(`(?<![\\w.-])(${escaped.join("|")})(?![\\w-])`, "g");
  return JSON.parse(JSON.stringify(value), (_, each: unknown) =>
    typeof each === "string" ? each.replaceAll(pattern, (folder) => names[folder] ?? "") : each,
  ) as Value;
}
