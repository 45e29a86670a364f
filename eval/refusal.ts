/** Why the evaluation cannot start. It is printed without a stack, and the exit code is 2. */
export class Refusal extends Error {}
