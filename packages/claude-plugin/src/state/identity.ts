// Which name a repository's or workspace's state is stored under. A folder keeps the name that it
// was first given, so nothing in the state folder has to move when the folder does.
// This runs on every stop of every session, so it starts no process and does not load zod.
import { type BigIntStats, cpSync, existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { fieldsOf, namesIn, readJson, valueOf } from "./read.ts";
import { discard, tryWrite, writePrivate } from "./write.ts";

/** What the disk says of a folder. */
interface Identity {
  /** Device, inode and time of creation. A move within a disk keeps it, and no other folder has it. */
  id: string;
  /** When Git made the repository, in milliseconds. An exact copy, such as a restored backup, has the same. */
  initialised: number | null;
}

/** It is stored under its id and under each of its paths, so that either finds it with one read. */
interface FolderRecord extends Identity {
  name: string;
  /** Where the folder has been seen, the latest last. */
  paths: string[];
}

// A command keeps to one name, even if its folder is moved while it runs.
const found = new Map<string, Pick<FolderRecord, "name" | "paths">>();

/** The name of the files and folders that hold the state of the repository or workspace at `path`. */
export function stateNameOf(home: string, path: string): string {
  return lookUp(home, path).name;
}

/** `path`, and those that its folder had before. Stored records may name any of them. */
export function knownPathsOf(home: string, path: string): string[] {
  return lookUp(home, path).paths;
}

/** A CI job has a new clone each time, perhaps at a new path. This gives it the state of the last clone of its remote. */
export function continueLastJob(home: string, path: string): void {
  const config = join(path, ".git", "config");
  const text = statOf(config) ? readFileSync(config, "utf8") : "";
  const url = /^\[remote "origin"\]\s+url = (.+)/m.exec(text)?.[1];
  // A login in the URL may be the job's own.
  if (url) findRecord(home, path, `remote ${url.replace(/\/\/[^/]*@/, "//")}`);
}

/** A file name for any text, such as a session id: 64-bit FNV-1a, because `node:crypto` is slow to load. */
export function fileNameFor(text: string): string {
  let hash = 0xcbf29ce484222325n;
  for (const byte of Buffer.from(text))
    hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  return hash.toString(16).padStart(16, "0");
}

function lookUp(home: string, path: string): Pick<FolderRecord, "name" | "paths"> {
  const key = `${home}\0${path}`;
  const record = found.get(key) ??
    findRecord(home, path) ?? { name: fileNameFor(path), paths: [path] };
  found.set(key, record);
  return record;
}

/** Processes that get here together compute the same record, so they need no lock. */
function findRecord(home: string, path: string, remote?: string): FolderRecord | undefined {
  const identity = identify(path);
  if (!identity) return undefined;
  const own = readFolderRecord(home, identity.id);
  if (own?.paths.at(-1) === path) return own;

  const previous = readFolderRecord(home, path);
  const lastJob = !own && remote ? readFolderRecord(home, remote) : undefined;
  // A folder that is known to have moved away has left nothing behind.
  const replaced = lastJob ?? (!own && previous?.paths.at(-1) === path ? previous : undefined);
  const takesOver = lastJob ? isGone(lastJob) : replaced && isSameRepository(replaced, identity);
  const continued = own ?? (takesOver ? replaced : undefined);
  const record = {
    ...identity,
    // The first folder at a path is named after it, which is also where earlier releases put its state.
    name: continued?.name ?? fileNameFor(previous ? identity.id : path),
    paths: [...(continued?.paths ?? []).filter((each) => each !== path), path],
  };
  // A stop with the gate off must not create the state folder.
  if (namesIn(home).length > 0) tryWrite(() => save(home, record, replaced, remote));
  return record;
}

function isGone({ id, paths }: FolderRecord): boolean {
  return identify(paths.at(-1) ?? "")?.id !== id;
}

function isSameRepository({ id, initialised: time }: Identity, now: Identity): boolean {
  // A linked worktree or a folder outside Git has no time to go by, so its path decides.
  if (id === now.id || time === null) return true;
  // Some archives keep only whole seconds.
  return now.initialised === time || now.initialised === time - (time % 1000);
}

function save(
  home: string,
  record: FolderRecord,
  replaced: FolderRecord | undefined,
  remote: string | undefined,
): void {
  if (replaced && replaced.name !== record.name) copyState(home, replaced, record);
  // If the original turns up elsewhere, it must not share the state that its copy has taken over.
  else if (replaced && replaced.id !== record.id) discard(recordFile(home, replaced.id));

  const paths = record.paths.filter(
    (path) => path === record.paths.at(-1) || readFolderRecord(home, path)?.name === record.name,
  );
  const text = `${JSON.stringify({ version: 1, ...record })}\n`;
  // The id comes last, so that the next process repeats a save that was cut short.
  for (const key of [paths, remote ?? [], record.id].flat())
    writePrivate(recordFile(home, key), text);
}

/** Cloning a repository again in the same place must not turn its gate off, or lose its dismissals. */
function copyState(home: string, from: FolderRecord, to: FolderRecord): void {
  for (const path of ["gates/*.json", "findings/*", "receipts/*", "reports/*"]) {
    const [source = "", target = ""] = [from, to].map(({ name }) =>
      join(home, path.replace("*", name)),
    );
    if (existsSync(source)) cpSync(source, target, { recursive: true, force: false });
  }
}

function identify(path: string): Identity | undefined {
  const git = statOf(join(path, ".git"));
  const folder = git?.isDirectory() ? git : statOf(path);
  // Inode numbers are reused, so one proves nothing on a disk that keeps no time of creation.
  if (!folder?.birthtimeNs) return undefined;
  // Git writes this file once.
  const description = statOf(join(path, ".git", "description"));
  return {
    id: `${folder.dev}-${folder.ino}-${folder.birthtimeNs}`,
    initialised: description ? Number(description.mtimeMs) : null,
  };
}

function statOf(path: string): BigIntStats | undefined {
  try {
    return statSync(path, { bigint: true, throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

function readFolderRecord(home: string, key: string): FolderRecord | undefined {
  const fields = valueOf(readJson(recordFile(home, key), fieldsOf)) ?? {};
  const { id, name, paths } = fields;
  const isValid =
    typeof id === "string" &&
    /^[\da-f]{16}$/.test(String(name)) &&
    Array.isArray(paths) &&
    paths.every((path) => typeof path === "string");
  return isValid ? (fields as unknown as FolderRecord) : undefined;
}

function recordFile(home: string, key: string): string {
  return join(home, "folders", `${fileNameFor(key)}.json`);
}
