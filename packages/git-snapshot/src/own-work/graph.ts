/** A commit that no ref reached at the mark. */
export interface NewCommit {
  id: string;
  parents: string[];
  isOwn: boolean;
}

/** A stretch of history with no own commit in it. It begins at a merge base if `from` is `null`. */
export interface Stretch {
  from: string | null;
  to: string;
}

/** The commits since a mark. A commit is *clean* if neither it nor any ancestor is own, as all older ones are. */
export class CommitGraph {
  readonly #commits = new Map<string, NewCommit>();
  /** A bit for each own commit at or under the commit. */
  readonly #ownBits = new Map<string, bigint>();

  /** Parents come before their children. */
  constructor(commits: NewCommit[]) {
    let nextBit = 1n;
    for (const commit of commits) {
      let bits = commit.parents.reduce((all, parent) => all | this.#bitsOf(parent), 0n);
      if (commit.isOwn) [bits, nextBit] = [bits | nextBit, nextBit << 1n];
      this.#commits.set(commit.id, commit);
      this.#ownBits.set(commit.id, bits);
    }
  }

  isOwn(id: string): boolean {
    return this.#commits.get(id)?.isOwn ?? false;
  }

  isClean(id: string): boolean {
    return this.#bitsOf(id) === 0n;
  }

  parentsOf(id: string): string[] {
    return this.#commits.get(id)?.parents ?? [];
  }

  /** `heads`, the new commits under them, and the older ones that those have as parents. */
  under(heads: string[]): Set<string> {
    const found = new Set(heads);
    for (const id of found) for (const parent of this.parentsOf(id)) found.add(parent);
    return found;
  }

  /** The clean commit that the own work under `head` was begun on, or `null` if it began the history. */
  findBase(head: string): string | null {
    let id: string | undefined = head;
    while (id !== undefined && !this.isClean(id))
      id = this.#findParentWithSameOwn(id) ?? this.parentsOf(id)[0];
    return id ?? null;
  }

  /** What others' commits add to `base` on the way to `heads`, oldest first and with no commit twice. */
  findOthersStretches(heads: string[], base: string | null): Stretch[] {
    const stretches = new Map<string, Stretch>();
    const toVisit = new Set(heads);
    for (const to of toVisit) {
      if (this.isClean(to)) {
        stretches.set(to, { from: null, to });
        continue;
      }
      const from = this.#skipOthersCommits(to);
      if (from !== to) stretches.set(to, { from, to });
      for (const parent of this.parentsOf(from)) toVisit.add(parent);
    }

    const order = new Map([...this.#commits.keys()].map((id, at) => [id, at]));
    const rank = ({ to }: Stretch) => order.get(to) ?? -1;
    const included = this.under(base ? [base] : []);
    const kept: Stretch[] = [];
    for (const stretch of [...stretches.values()].sort((a, b) => rank(b) - rank(a))) {
      if (included.has(stretch.to)) continue;
      kept.unshift(stretch);
      const before = this.under(stretch.from ? [stretch.from] : []);
      for (const id of this.under([stretch.to])) if (!before.has(id)) included.add(id);
    }
    return kept;
  }

  /** The oldest ancestor that has all the same own commits, so that only others' lie between the two. */
  #skipOthersCommits(head: string): string {
    for (let id = head; ;) {
      const parent = this.#findParentWithSameOwn(id);
      if (parent === undefined) return id;
      id = parent;
    }
  }

  #findParentWithSameOwn(id: string): string | undefined {
    return this.parentsOf(id).find((parent) => this.#bitsOf(parent) === this.#bitsOf(id));
  }

  #bitsOf(id: string): bigint {
    return this.#ownBits.get(id) ?? 0n;
  }
}
