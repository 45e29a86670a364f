const PAGE_LENGTH = 2 ** 14;

type Page = Uint8Array | Uint32Array | Float64Array;

/** A list of numbers outside the JavaScript heap. It grows by pages, so it never copies itself. */
export class Column {
  length = 0;
  readonly #pages: Page[] = [];
  readonly #Page: new (length: number) => Page;

  constructor(type: new (length: number) => Page) {
    this.#Page = type;
  }

  push(value: number): void {
    const page = (this.#pages[Math.floor(this.length / PAGE_LENGTH)] ??= new this.#Page(
      PAGE_LENGTH,
    ));
    page[this.length++ % PAGE_LENGTH] = value;
  }

  /** Returns 0 outside the list. */
  at(index: number): number {
    return this.#pages[Math.floor(index / PAGE_LENGTH)]?.[index % PAGE_LENGTH] ?? 0;
  }
}
