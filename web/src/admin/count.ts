/** "1 table", "2 tables". The dashboard is only in English. */
export const count = (number: number, noun: string): string =>
  `${number} ${noun}${number === 1 ? '' : 's'}`;
