import type { ProcessOptions, Sandbox } from "../types.ts";

/** What a caller asks that Codex's commands may do. Paths are absolute, with no link in them. */
export interface Grant {
  cwd: string;
  sandbox: Sandbox;
  network: boolean;
  addDirs: readonly string[];
}

/** The folders that a grant may write to, apart from the temporary ones. */
export function listWritableFolders({ cwd, addDirs, sandbox }: Grant): string[] {
  return sandbox === "read-only" ? [] : [cwd, ...addDirs];
}

export interface CodexOptions extends ProcessOptions {
  profile?: string | undefined;
}

/** How to apply a grant under the user's configuration and the administrator's requirements. */
export interface Access {
  /** The arguments that make Codex apply it. */
  arguments: string[];
  /** With these arguments, a follow-up can also write to the folders that were added to earlier turns. */
  keepsEarlierFolders: boolean;
  /** The absolute paths that a permission profile names as not to be written, whether or not they exist. */
  protectedPaths: string[];
  /** Whether Codex's commands may not read the file at this absolute path. */
  isDenied(this: void, path: string): boolean;
}
