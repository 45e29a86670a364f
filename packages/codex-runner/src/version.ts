/** Whether this library works with a Codex version such as `0.150.1`: 0.142 or later. */
export function isSupportedVersion(version: string): boolean {
  const [major = 0, minor = 0] = version.split(".").map(Number);
  // A build from source calls itself 0.0.0.
  return major > 0 || minor >= 142 || version === "0.0.0";
}

export function findVersion(text: string): string | null {
  return /\d+\.\d+\.\d+(?:-[\w.]+)?/.exec(text)?.[0] ?? null;
}
