import { join } from "node:path";
import { createEnvironment, type Files, Repository } from "@codex-cc/testkit";
import { sentChanges } from "@codex-cc/testkit/received";
import { createTeam, insertLine } from "@codex-cc/testkit/team";
import { useScratch } from "@codex-cc/testkit/vitest";
import { onTestFinished, vi } from "vitest";
import { createWorld } from "./world.ts";

/** A scratch folder, whose Git configuration is also the one that the engine's own Git gets. */
export function useGitHome() {
  const root = useScratch();
  const env = createEnvironment(root);
  for (const name of ["HOME", "XDG_CONFIG_HOME", "GIT_CONFIG_GLOBAL", "GIT_CONFIG_NOSYSTEM"])
    vi.stubEnv(name, env[name]);
  onTestFinished(() => void vi.unstubAllEnvs());
  // secretlint's profiler, which the bundle leaves out, searches all earlier marks for each new one.
  const mark = vi.spyOn(performance, "mark").mockReturnValue(undefined as never);
  onTestFinished(() => mark.mockRestore());
  return { root, env };
}

/** A session that has started in a new repository. */
export async function setUp(files: Files = { "a.txt": "one\n" }) {
  const { root, env } = useGitHome();
  const world = createWorld(Repository.create(join(root, "my projé"), env, files));
  await world.startSession();
  return world;
}

/** The same with a teammate and a remote. */
export async function setUpTeam() {
  const team = createTeam(useGitHome());
  const world = createWorld(team.repo);
  await world.startSession();
  /** The lines that a stop sends after `script`. */
  const sentAfter = async (script: string, input?: Parameters<typeof world.stop>[0]) => {
    team.repo.sh(script);
    return (await world.stop(input)).requests.flatMap(sentChanges);
  };
  const mateAdds = (slot: number, line: string) =>
    team.matePushes(() => insertLine(team.mate, "a.txt", slot, line));
  return { ...world, ...team, sentAfter, mateAdds };
}
