type Code = "empty" | "not-json" | "wrong-shape" | "unsupported-version";

/** An answer or a report could not be read. */
export class ReviewSchemaError extends Error {
  override readonly name = "ReviewSchemaError";
  readonly code: Code;
  /** The field at fault, such as `findings[0].severity`; empty when it is the whole input. */
  readonly path: string;

  constructor(code: Code, message: string, options: ErrorOptions & { path?: string } = {}) {
    super(message, options);
    this.code = code;
    this.path = options.path ?? "";
  }
}
