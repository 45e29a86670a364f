/** The seats of one performance, kept in this process. */
export function createSeating(names) {
  const seats = new Map(names.map((name) => [name, { state: "free" }]));

  function lookUp(name) {
    if (!seats.has(name)) throw new RangeError(`No such seat: ${name}`);
    return seats.get(name);
  }

  return {
    isFree(name) {
      return lookUp(name).state === "free";
    },

    assign(name, customerId) {
      seats.set(name, { state: "taken", customerId });
    },
  };
}
