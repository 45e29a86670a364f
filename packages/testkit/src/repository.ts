import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Environment } from "./environment.ts";
import { type Files, writeFiles } from "./scratch.ts";

/** A real Git repository. Everything is synchronous, which keeps test set-up flat. */
export class Repository {
  readonly root: string;
  readonly env: Environment;

  constructor(root: string, env: Environment) {
    this.root = root;
    this.env = env;
  }

  /** Makes a repository on `main`, with `files` as its first commit if there are any. */
  static create(root: string, env: Environment, files: Files = {}): Repository {
    mkdirSync(root, { recursive: true });
    const repository = new Repository(root, env);
    repository.git("init", "--quiet");
    if (Object.keys(files).length > 0) repository.commit(files);
    return repository;
  }

  git(...args: string[]): string {
    return this.#run("git", args);
  }

  sh(script: string): string {
    return this.#run("bash", ["-ec", script]);
  }

  path(name: string): string {
    return join(this.root, name);
  }

  read(name: string): string {
    return readFileSync(this.path(name), "utf8");
  }

  write(files: Files): void {
    writeFiles(this.root, files);
  }

  /** Writes `files`, commits everything and returns the commit's id. */
  commit(files: Files = {}, message = "Change"): string {
    this.write(files);
    this.git("add", "--all");
    this.git("commit", "--quiet", "--allow-empty", "--message", message);
    return this.git("rev-parse", "HEAD");
  }

  /** Adds `source` as a committed submodule and returns its checkout. */
  addSubmodule(source: Repository, path: string): Repository {
    this.git("submodule", "--quiet", "add", source.root, path);
    this.git("submodule", "--quiet", "update", "--init", "--recursive");
    this.commit({}, `Add ${path}`);
    return new Repository(this.path(path), this.env);
  }

  /** Every file's name, type, mode, link target and bytes, with the index and the refs. */
  describeAll(): string {
    return this.sh(`find . -name .git -prune -o -printf '%p %y %m %l\\n' | sort
    find . -name .git -prune -o -type f -print0 | sort -z | xargs -0 sha256sum
    git ls-files --stage; git for-each-ref; git submodule foreach git ls-files --stage`);
  }

  #run(program: string, args: string[]): string {
    const options = { cwd: this.root, env: this.env, maxBuffer: 2 ** 28 };
    return execFileSync(program, args, { ...options, encoding: "utf8", stdio: "pipe" }).trimEnd();
  }
}
