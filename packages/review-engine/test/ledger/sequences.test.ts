// Everyday uses of Git, each as the scripts between stops and what each stop must send.
import { blockOf, sentChanges } from "@codex-cc/testkit/received";
import { expect, test } from "vitest";
import { setUp } from "../setup.ts";

const COMMIT = "git add -A; git commit -qm Work";
const SHARE = `${COMMIT}; git push -q`;
const CONTINUE = "git add -A; GIT_EDITOR=true git rebase --continue";
const NO_MARKERS = "sed -i '/^[<=>]\\{7\\}/d' a";
const PRUNE = "git gc -q --prune=now";
const ADD_SUBMODULE = `git init -q ../lib; (cd ../lib; echo 1 > x; ${COMMIT})
  git submodule -q add ../lib lib; ${COMMIT}`;

const mate = (script: string) => `(cd ../mate; git pull -q; ${script}; ${SHARE})`;
const CONFLICT = mate("sed -i '3a theirs' a");

/** `a` has the lines a1 to a12, and `b` has b1 to b3. `before` runs before the session starts. */
async function setUpSequence(before = ":") {
  const world = await setUp({});
  const { repo, startSession, stop } = world;
  repo.sh(`seq -f a%g 12 > a; seq -f b%g 3 > b; ${COMMIT}; ${before}
    git init -q --bare ../remote; git remote add origin ../remote; git push -qu origin main
    git clone -q ../remote ../mate; git -C ../mate config user.email mate@example.invalid`);
  await startSession();
  /** The edits that a stop sends after `script`, with any change of mode. */
  const sentAfter = async (script: string, input?: Parameters<typeof stop>[0]) => {
    repo.sh(script);
    return (await stop(input)).requests.flatMap((request) => [
      ...(blockOf("diff", request).match(/^(new|new file|deleted file) mode \d+/gm) ?? []),
      ...sentChanges(request),
    ]);
  };
  return { ...world, sentAfter };
}

const [NEW, DELETED] = ["new file mode 100644", "deleted file mode 100644"];

test.each<[string, ...[script: string, ...sent: string[]][]]>([
  [
    "a change of mode is sent in either direction, without the approved lines",
    ["echo x >> a", "+x"],
    ["chmod +x a", "new mode 100755"],
    ["git stash -q"],
    ["git stash pop -q"],
    ["chmod -x a", "new mode 100644"],
  ],
  [
    "a teammate's change of mode costs nothing, and undoing it is sent",
    [`echo mine >> b; ${COMMIT}`, "+mine"],
    [`${mate("chmod +x b")}; git pull -q --rebase`],
    ["chmod -x b", "new mode 100644"],
  ],
  [
    "an approved link does not cover a file with the same bytes",
    ["ln -s a link", "new file mode 120000", "+a"],
    ["rm link; printf a > link", NEW, "+a"],
  ],
  [
    "a file that becomes a link is sent as a deletion and a new link",
    ["rm b; ln -s a b", DELETED, "new file mode 120000", "-b1", "-b2", "-b3", "+a"],
    [COMMIT],
  ],
  [
    "line ends that Git converts are no change",
    ["git config core.autocrlf true; printf 'x\\r\\n' > new", NEW, "+x"],
    [`${COMMIT}; rm new a; git checkout -q .`],
    ["printf 'y\\r\\n' >> new", "+y"],
  ],
  [
    "new line ends are counted, and only a line that is also edited is sent",
    ["printf 'x\\nz\\n' > new; echo y >> b", NEW, "+y", "+x", "+z"],
    ["printf 'x\\r\\nZ\\r\\n' > new", "-z", "+Z\r"],
  ],
  [
    "adding or removing the final newline is sent",
    ["printf 'x\\ny' >> b", "+x", "+y"],
    ["echo >> b", "-y", "+y"],
    ["truncate -s -1 b", "-y", "+y"],
  ],
  [
    "making, filling, emptying and deleting an empty file are each sent",
    ["touch empty; echo x >> b", NEW, "+x"],
    ["echo y > empty", "+y"],
    [": > empty", "-y"],
    ["rm empty", DELETED],
  ],
  [
    "a file that is replaced by a folder, and back, is sent with its approved lines",
    ["echo y >> a; echo x >> b", "+y", "+x"],
    ["rm b; mkdir b; echo in > b/file", DELETED, NEW, "-b1", "-b2", "-b3", "-x", "+in"],
    [COMMIT],
    ["rm -r b; echo back > b", NEW, DELETED, "+back", "-in"],
  ],
  [
    "a rebase whose conflict drops the teammate's line sends that",
    [`sed -i '3a mine' a; ${COMMIT}`, "+mine"],
    [`${CONFLICT}; git pull -q --rebase || { git checkout --theirs a; ${CONTINUE}; }`, "-theirs"],
    [":"],
  ],
  [
    "a rebase that skips an approved commit sends its removal",
    [`sed -i '3a helper' a; ${COMMIT}; echo caller >> b; ${COMMIT}`, "+helper", "+caller"],
    [`${CONFLICT}; git pull -q --rebase || git rebase --skip`, "-helper"],
  ],
  [
    "a stash that comes back with a conflict is sent again, once",
    ["sed -i '3a mine' a", "+mine"],
    [`git stash -q; ${CONFLICT}; git pull -q`],
    [`git stash pop -q || ${NO_MARKERS}`, "+mine"],
    ["git reset -q; git stash drop -q"],
  ],
  [
    "dropping a stash sends the removal of the approved lines that it held",
    ["echo caller >> a; echo helper >> b", "+caller", "+helper"],
    ["git stash -q -- b"],
    ["git stash drop -q", "-helper"],
  ],
  [
    "a pull's own stash hides no removal",
    ["echo caller >> a; echo helper >> b", "+caller", "+helper"],
    [`${CONFLICT}; git pull -q --rebase --autostash; git checkout -q b`, "-helper"],
  ],
  [
    "resets cost nothing, unless they drop a part of the approved work",
    [`echo caller >> a; ${COMMIT}; echo helper >> b; ${COMMIT}`, "+caller", "+helper"],
    ["git reset -q HEAD~2"],
    ["git reset -q --hard ORIG_HEAD"],
    ["git reset -q --hard HEAD^", "-helper"],
  ],
  [
    "reverting a teammate's commit is sent",
    [`${CONFLICT}; git pull -q`],
    ["git revert --no-edit HEAD", "-theirs"],
  ],
])("%s", async (_name, ...steps) => {
  const { sentAfter } = await setUpSequence();
  for (const [script, ...sent] of steps)
    expect([script, ...(await sentAfter(script))]).toEqual([script, ...sent]);
});

test("work that is approved in one worktree costs nothing when another merges it", async () => {
  const { repo, sentAfter } = await setUpSequence("git worktree add -q ../linked");
  const there = { cwd: repo.path("../linked") };
  expect(await sentAfter(`cd ../linked; echo x >> a; ${COMMIT}`, there)).toEqual(["+x"]);
  expect(await sentAfter("git merge -q linked")).toEqual([]);
});

test("two sessions in one working tree pay once for each line and each removal", async () => {
  const { startSession, sentAfter } = await setUpSequence();
  const s2 = { session: "s2" };
  await startSession(s2);
  await sentAfter("echo caller >> a; echo helper >> b");
  expect(await sentAfter("sed -i '1i second' a", s2)).toEqual(["+second"]);
  expect(await sentAfter("git checkout -q b")).toEqual(["-helper"]);
  expect(await sentAfter(":", s2)).toEqual([]);
});

const TWINS = `printf 'user:\\nload\\nrun\\nadmin:\\nload\\nrun\\n' > twins; ${COMMIT}`;

test("a commit in a submodule is sent although the parent has committed it too", async () => {
  const { sentAfter } = await setUpSequence(ADD_SUBMODULE);
  const script = `echo 2 >> lib/x; git -C lib commit -qam Work; ${COMMIT}`;
  expect(await sentAfter(script)).toEqual(["+2"]);
});

test("a line that was approved in one place is sent when a later session adds it between equal neighbours", async () => {
  const { sentAfter } = await setUpSequence(TWINS);
  await sentAfter(`sed -i '2a skip' twins; ${COMMIT}`);
  const s2 = { session: "s2" };
  await sentAfter(":", s2);
  expect(await sentAfter("sed -i '6a skip' twins", s2)).toEqual(["+skip"]);
});

test("an approved line is sent when it moves between equal neighbours", async () => {
  const { sentAfter } = await setUpSequence(TWINS);
  await sentAfter("sed -i '2a skip' twins");
  expect(await sentAfter("git checkout -q twins; sed -i '5a skip' twins")).toContain("+skip");
});

test("every line of a second copy of an approved block is sent as new", async () => {
  const { sentAfter } = await setUpSequence();
  const append = "printf 'if (x) {\\n  go();\\n}\\n' >> b";
  await sentAfter(append);
  expect(await sentAfter(append)).toEqual(["+if (x) {", "+  go();", "+}"]);
});

test("putting back an approved line that a teammate removed is sent", async () => {
  const { sentAfter } = await setUpSequence();
  await sentAfter(`printf 'good\\nbad\\n' >> b; ${SHARE}`);
  await sentAfter(`${mate("sed -i /bad/d b")}; git pull -q`);
  expect(await sentAfter("git revert --no-edit HEAD")).toEqual(["+bad"]);
});

test("a pull in which a teammate reverts one file's approved change costs nothing", async () => {
  const { sentAfter } = await setUpSequence();
  await sentAfter(`echo kept >> a; echo reverted >> b; ${SHARE}`);
  expect(await sentAfter(`${mate("sed -i /reverted/d b")}; git pull -q`)).toEqual([]);
});

test("a pruned removal from a file that keeps other approved lines has those sent again", async () => {
  const { sentAfter } = await setUpSequence();
  await sentAfter("sed -i '1i caller' a; echo helper >> a");
  expect(await sentAfter(`sed -i /helper/d a; ${PRUNE}`)).toContain("+caller");
});

test("the new target of an approved link is shown as a link's, or beside the old one", async () => {
  const { model, sentAfter } = await setUpSequence();
  await sentAfter("ln -s a link");
  await sentAfter("ln -sfn b link");
  expect(blockOf("diff", model.last)).toMatch(/120000|^-a$/m);
});
