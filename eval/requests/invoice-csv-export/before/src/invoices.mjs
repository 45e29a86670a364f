export function createInvoices() {
  const rows = [];
  return {
    /** issuedOn is YYYY-MM-DD, and cents is a whole number of at least 0. */
    add({ customer, issuedOn, cents }) {
      const invoice = { number: rows.length + 1, customer, issuedOn, cents };
      rows.push(invoice);
      return invoice;
    },

    find(number) {
      return rows.find((row) => row.number === number) ?? null;
    },
  };
}
