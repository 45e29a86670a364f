import { createLocks } from "./locks.mjs";

function assertAmount(cents) {
  if (!Number.isSafeInteger(cents) || cents <= 0) throw new RangeError("Invalid amount");
}

/** `db` has async getBalance(id) and setBalance(id, cents), one row a wallet. Ids are strings. */
export function createWallets(db) {
  const withLock = createLocks();

  function adjust(id, delta) {
    return withLock(id, async () => {
      const balance = (await db.getBalance(id)) + delta;
      if (balance < 0) throw new Error("Insufficient funds");
      await db.setBalance(id, balance);
      return balance;
    });
  }

  return {
    async deposit(id, cents) {
      assertAmount(cents);
      return adjust(id, cents);
    },

    async spend(id, cents) {
      assertAmount(cents);
      return adjust(id, -cents);
    },
  };
}
