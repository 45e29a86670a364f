export type Variables = Record<string, string>;

/** Set for every Git command. Filters and configured hooks have names, so `openRepository` adds those. */
export const SAFE_CONFIG: Variables = {
  // The repository could make Git run its fsmonitor program, or a script in its hooks folder.
  "core.fsmonitor": "false",
  // Git for Windows understands /dev/null too.
  "core.hooksPath": "/dev/null",
  // A split index would add a file to `.git`, and safecrlf would refuse mixed line ends.
  "core.splitIndex": "false",
  "core.safecrlf": "false",
  // With other values, Git can take an edited or new file for unchanged.
  "core.untrackedCache": "false",
  "core.ignoreStat": "false",
  "core.trustctime": "true",
  "core.checkStat": "default",
  "sparse.expectFilesOutsideOfPatterns": "false",
  // Only private copies of the index are written, and they are thrown away.
  "index.skipHash": "true",
};

const INHERITED = [
  /^(PATH|PATHEXT|LD_LIBRARY_PATH|DEVELOPER_DIR|SYSTEMROOT|TMPDIR|TEMP|TMP|SUDO_UID)$/i,
  /^(HOME|XDG_CONFIG_HOME|USERPROFILE|HOMEDRIVE|HOMEPATH|APPDATA|PROGRAMDATA)$/i,
  /^GIT_(CONFIG_(GLOBAL|SYSTEM|NOSYSTEM)|ATTR_NOSYSTEM|EXEC_PATH)$/,
  /^GIT_(CEILING_DIRECTORIES|DISCOVERY_ACROSS_FILESYSTEM)$/,
];

/** Starts from nothing, because a caller inside a Git hook has another repository's `GIT_DIR`. */
export function gitEnvironment(outer: Record<string, string | undefined>): Variables {
  const env: Variables = {
    GIT_OPTIONAL_LOCKS: "0",
    GIT_NO_LAZY_FETCH: "1",
    GIT_ALLOW_PROTOCOL: "none",
    GIT_NO_REPLACE_OBJECTS: "1",
    GIT_LITERAL_PATHSPECS: "1",
    LC_ALL: "C",
  };
  for (const [name, value] of Object.entries(outer)) {
    if (value !== undefined && INHERITED.some((names) => names.test(name))) env[name] = value;
  }
  const trusted = listSafeDirectories(outer);
  // Unlike `configVariables`, this one can hold a key several times.
  if (trusted.length > 0) env.GIT_CONFIG_PARAMETERS = trusted.join(" ");
  return env;
}

/** Containers and CI trust a repository through variables, and `git -c` tells its hooks that way. */
function listSafeDirectories(outer: Record<string, string | undefined>): string[] {
  const counted = Object.entries(outer).flatMap(([name, key]) => {
    const at = /^GIT_CONFIG_KEY_(\d+)$/.exec(name)?.[1];
    if (!(Number(at) < Number(outer.GIT_CONFIG_COUNT)) || key?.toLowerCase() !== "safe.directory")
      return [];
    return { at: Number(at), value: outer[`GIT_CONFIG_VALUE_${at}`] ?? "" };
  });
  const parameters = outer.GIT_CONFIG_PARAMETERS?.match(/(?:'[^']*'|\\.|=)+/g) ?? [];
  return [
    // Their order counts, since an empty one clears those before it.
    ...counted
      .sort((a, b) => a.at - b.at)
      .map(({ value }) => `'safe.directory'='${value.replaceAll("'", "'\\''")}'`),
    ...parameters.filter((parameter) => /^'safe\.directory['=]/i.test(parameter)),
  ];
}

/** Unlike `-c`, variables can express a key that contains `=`. */
export function configVariables(config: Variables): Variables {
  const entries = Object.entries(config);
  // With none, those that the environment already has are kept.
  const env: Variables = entries.length > 0 ? { GIT_CONFIG_COUNT: String(entries.length) } : {};
  for (const [at, [key, value]] of entries.entries()) {
    env[`GIT_CONFIG_KEY_${at}`] = key;
    env[`GIT_CONFIG_VALUE_${at}`] = value;
  }
  return env;
}
