import { join } from "node:path";
import { configure, type Git } from "./run.ts";

/** A Git for a temporary folder, which reads no setting or attribute from outside it. */
export function isolateIn(git: Git, folder: string): Git {
  return configure(
    { ...git, cwd: folder },
    {
      GIT_DIR: join(folder, ".git"),
      GIT_CONFIG_GLOBAL: "/dev/null",
      GIT_CONFIG_NOSYSTEM: "1",
      GIT_ATTR_NOSYSTEM: "1",
    },
    { "core.attributesFile": "/dev/null" },
  );
}
