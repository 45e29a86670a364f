/**
 * Allows the page its own script and styles, by their hashes, and nothing else. If escaping ever
 * failed, a report's text still could not run, load or send anything.
 */
export async function contentSecurityPolicy(script: string, styles: string): Promise<string> {
  return [
    "default-src 'none'",
    `script-src 'sha256-${await sha256Base64(script)}'`,
    `style-src 'sha256-${await sha256Base64(styles)}'`,
    "img-src data:",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
}

async function sha256Base64(text: string): Promise<string> {
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text));
  return btoa(String.fromCharCode(...new Uint8Array(digest)));
}
