export type Step<Request, Reply> = Reply | ((request: Request) => Reply | Promise<Reply>);

/** The replies of a scripted model, and the requests that it has received. */
export class Script<Request, Reply extends object> {
  readonly requests: Request[] = [];
  #steps: Step<Request, Reply>[] = [];
  #standing: Step<Request, Reply>;

  constructor(standing: Step<Request, Reply>) {
    this.#standing = standing;
  }

  /** Queues one reply for each of the next requests. */
  queue(...steps: Step<Request, Reply>[]): void {
    this.#steps.push(...steps);
  }

  /** Queues a reply that the test gives later, by calling the function that is returned. */
  queueLate(): (reply: Reply) => void {
    let answer: (reply: Reply) => void = () => undefined;
    const late = new Promise<Reply>((resolve) => (answer = resolve));
    this.queue(() => late);
    return answer;
  }

  /** Sets the reply for every request that finds the queue empty. */
  always(step: Step<Request, Reply>): void {
    this.#standing = step;
  }

  get last(): Request {
    const request = this.requests.at(-1);
    if (request === undefined) throw new Error("The scripted model has received no request.");
    return request;
  }

  async answer(request: Request): Promise<Reply> {
    this.requests.push(request);
    const step = this.#steps.shift() ?? this.#standing;
    return typeof step === "function" ? step(request) : step;
  }
}
