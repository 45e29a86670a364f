export type SettingValue =
  | string
  | number
  | boolean
  | SettingValue[]
  | { [key: string]: SettingValue };

/** The arguments that override one key of Codex's configuration, or none for `undefined`. */
export function setting(key: string, value: SettingValue | undefined): string[] {
  return value === undefined ? [] : ["-c", `${key}=${toToml(value)}`];
}

/** Joined with `=`, so that a value which starts with a dash stays a value. */
export function flag(name: string, value: string | undefined): string[] {
  return value === undefined ? [] : [`--${name}=${value}`];
}

// `-c` needs inline tables, which smol-toml does not write. The other values are the same in JSON.
function toToml(value: SettingValue): string {
  if (typeof value !== "object") return JSON.stringify(value);
  if (Array.isArray(value)) return `[${value.map(toToml).join(",")}]`;
  const pairs = Object.entries(value).map(([key, each]) => `${toToml(key)}=${toToml(each)}`);
  return `{${pairs.join(",")}}`;
}
