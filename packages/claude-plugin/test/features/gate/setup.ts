import type { Files, RunOptions } from "@codex-cc/testkit";
import { approve, sentChanges } from "@codex-cc/testkit/received";
import { createTeam, insertLine } from "@codex-cc/testkit/team";
import { setUp } from "../../setup.ts";

/** A session that has started in a repository whose gate is on. */
export async function setUpGate({
  files,
  options = "",
  start = true,
  ...machineOptions
}: { files?: Files; options?: string; start?: boolean } & Parameters<typeof setUp>[1] = {}) {
  const world = await setUp(files, machineOptions);
  const enable = (cwd = world.repo.root) =>
    world.hook("typed-command", {
      cwd,
      command_name: "codex:setup",
      command_args: `--enable-review-gate ${options}`,
    });
  await enable();
  if (start) await world.hook("session-start", { source: "startup" });

  const stop = (input: object = {}, more?: RunOptions) =>
    world.hook(
      "stop",
      { stop_hook_active: false, last_assistant_message: "I am done.", ...input },
      more,
    );
  /** A stop that follows a block. */
  const again = (more?: RunOptions) => stop({ stop_hook_active: true }, more);
  return { ...world, enable, stop, again };
}

/** The same with a teammate and a remote, and a model that approves. */
export async function setUpTeam() {
  const world = await setUpGate({ start: false });
  const { repo, model, hook, stop } = world;
  const team = createTeam(world.machine);
  await hook("session-start", { source: "startup" });
  model.always(approve);
  /** The lines that a stop sends after `script`. */
  const sentAfter = async (script: string, input?: object) => {
    const before = model.requests.length;
    repo.sh(script);
    await stop(input);
    return model.requests.slice(before).flatMap(sentChanges);
  };
  const mateAdds = (slot: number, line: string) =>
    team.matePushes(() => insertLine(team.mate, "a.txt", slot, line));
  return { ...world, ...team, sentAfter, mateAdds };
}
