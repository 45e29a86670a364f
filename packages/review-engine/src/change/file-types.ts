// What a file's name says about its content.

/** Languages in which indentation has no meaning, outside multi-line strings. */
const FREE_FORM = endingIn(`
  c cc cjs cpp cs css cts cxx dart go graphql h hh hpp htm html java js json jsonc jsx kt kts less
  lua m mjs mm mts php pl pm proto ps1 psm1 r rb rs scss sol sql svg swift tf ts tsx xml zig`);

const OTHER_SOURCE = endingIn("bash bat cmd ex exs fs hs py scala sh svelte vue yaml yml zsh");

const DATA = endingIn("csv dat geojson har json jsonl log ndjson snap svg tsv xml");

export function isSource(path: string): boolean {
  return FREE_FORM.test(path) || OTHER_SOURCE.test(path);
}

export function isFreeForm(path: string): boolean {
  return FREE_FORM.test(path);
}

export function isData(path: string): boolean {
  return DATA.test(path);
}

export function isMinifiedOrSourceMap(path: string): boolean {
  return /\.(min\.([cm]?js|css)|([cm]?[jt]s|css)\.map)$/.test(path);
}

function endingIn(extensions: string): RegExp {
  return new RegExp(`\\.(${extensions.trim().split(/\s+/).join("|")})$`, "i");
}
