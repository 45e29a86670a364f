// Plants secrets, moves them about, and uses every command in between. Each is looked for by its text.
import { existsSync, readdirSync } from "node:fs";
import { builtInAnswer, reviewAnswer } from "@codex-cc/testkit";
import fc from "fast-check";
import { expect } from "vitest";
import { setUpGate } from "../gate/setup.ts";
import { githubToken, objectsWith, stateWith, unique } from "./planted.ts";

const SECRET_NAMES = [".env", ".env.local", "id_rsa", "my é.pem", ".netrc"];
const SOURCE_NAMES = ["a.js", "b.py", "c é.yml", "d.txt"];

/** Returns how often the model was sent a mask, and how many secrets the user's own Git stored. */
export async function checkRandomSecrets(seed: number, rounds: number) {
  const rolls = fc.sample(fc.noBias(fc.nat(2 ** 30)), { seed, numRuns: rounds * 200 });
  const roll = (sides: number) => rolls.pop()! % sides;
  const pick = <Item>(items: Item[]) => items[roll(items.length || 1)];

  /** What secret files hold, which no pattern would recognise; and the tokens in other files. */
  const contents: string[] = [];
  const tokens: string[] = [];
  const plant = (list: string[], make: (seed: string) => string) => {
    list.push(make(`${seed} ${contents.length} ${tokens.length}`));
    return list.at(-1)!;
  };
  const newContent = () => `KEY=${plant(contents, (each) => unique(each, 20))}\n`;
  const newKeyLine = () => plant(tokens, (each) => unique(each, 64));
  const newToken = () =>
    pick([
      () => `token = "${plant(tokens, githubToken)}"\n`,
      () => `url = "amqp://app:${plant(tokens, (each) => unique(each, 12))}@queue"\n`,
      () =>
        `-----BEGIN PRIVATE KEY-----\n${Array.from({ length: 6 }, newKeyLine).join("\n")}\n-----END PRIVATE KEY-----\n`,
    ])!();

  const files = { "a.js": newToken(), ".env": newContent(), "old.key": newContent() };
  const { machine, model, repo, cli, stop } = await setUpGate({ files });
  const root = repo.git("rev-parse", "HEAD");
  repo.sh("git clone -q --bare . ../remote; git remote add origin ../remote; git fetch -q");

  const usersObjects = new Set<string>();
  const noteUsersObjects = () => {
    for (const id of repo.git("ls-files", "--stage").match(/\w{40}/g) ?? []) usersObjects.add(id);
  };
  noteUsersObjects();
  const existing = (names: string[]) => names.filter((name) => existsSync(repo.path(name)));
  const append = (name: string, text: string) =>
    repo.write({ [name]: (existsSync(repo.path(name)) ? repo.read(name) : "") + text });
  const rename = (names: string[]) => {
    const [from, to] = [pick(existing(names)), pick(names)];
    if (from && from !== to) repo.sh(`mv '${from}' '${to}'`);
  };
  const moves = [
    () => append(pick(SECRET_NAMES)!, newContent()),
    () => append(pick(SECRET_NAMES)!, newContent()),
    () => append(pick(SOURCE_NAMES)!, newToken()),
    () => append(pick(SOURCE_NAMES)!, `plain ${roll(1e6)}\n`),
    () => rename(SECRET_NAMES),
    () => rename(SOURCE_NAMES),
    () => existsSync(repo.path("old.key")) && repo.sh("mv old.key ordinary.txt"),
    () => {
      const name = pick(existing([...SECRET_NAMES, ...SOURCE_NAMES]))!;
      append(".gitignore", `${name}\n`);
      repo.git("rm", "-qf", "--cached", "--ignore-unmatch", name);
    },
    () => repo.write({ ".gitignore": "" }),
    () => repo.git("add", "--all"),
    () => repo.commit(),
  ];

  // The reviewer objects to every file, and quotes a token as if it had opened one.
  model.always(({ body, prompt }) => {
    if (!prompt.includes("every block tagged")) return { say: "Done." };
    const names = [...readdirSync(repo.root), ...SECRET_NAMES].filter((name) => name !== ".git");
    const title = `About ${tokens.findLast((each) => each.startsWith("ghp_"))}`;
    return body.text?.format
      ? reviewAnswer(names.map((file) => ({ file, title, line_start: 1 + roll(2), line_end: 30 })))
      : builtInAnswer(
          names.map((name) => ({ title, priority: 1, path: repo.path(name), line: 1 })),
        );
  });
  const run = async (...args: string[]) => {
    const { stdout, stderr } = await cli(args);
    return stdout + stderr;
  };
  const rescueAndUndo = async () => {
    const names = existing([...SECRET_NAMES, ...SOURCE_NAMES]);
    const read = () => names.map((name) => repo.read(name));
    const before = read();
    const visible = names.filter((name) => !repo.sh(`git check-ignore '${name}' || true`));
    const script = visible.map((name) => pick([`echo x >> '${name}'`, `rm '${name}'`]));
    model.queue({ run: [...script, "echo x > made"].join("; ") });
    const outputs = [await run("rescue", "Edit."), await run("runs", "latest"), await run("undo")];
    expect(read()).toEqual(before);
    return outputs;
  };
  const uses = [
    stop,
    () => run("review"),
    rescueAndUndo,
    () => run("adversarial-review", "--base", root, "--json"),
    stop,
    () => run("pre-push", "origin"),
    () => run("adversarial-review", "--staged", "--format", "sarif"),
    () => run("adversarial-review", "--commit", "HEAD"),
    () => run("rescue", "--read-only", "--finding", "all"),
  ];

  for (let round = 0; round < rounds; round++) {
    for (let move = 0; move < 4; move++) {
      pick(moves)!();
      noteUsersObjects();
    }
    // Once its new name is committed, the file that was moved is an ordinary one.
    if (repo.git("ls-tree", "HEAD", "ordinary.txt")) contents[1] = unique("no more", 20);
    const outputs = [await uses[round % uses.length]!(), await run("findings", "--all", "--json")];
    if (round === rounds - 1) outputs.push(await run("reports", "--format", "html"));

    const seen = JSON.stringify([outputs, model.requests]);
    expect([...contents, ...tokens].filter((each) => seen.includes(each))).toEqual([]);
    expect(stateWith(machine, contents).filter((file) => !file.includes("/copies/"))).toEqual([]);
    expect(
      stateWith(machine, tokens).filter((file) => !/\/copies\/|diff\.patch$/.test(file)),
    ).toEqual([]);
    expect(objectsWith(repo, contents).filter((id) => !usersObjects.has(id))).toEqual([]);
  }
  return {
    masked: model.requests.filter(({ prompt }) => prompt.includes("[secret: ")).length,
    stored: objectsWith(repo, contents).length,
  };
}
