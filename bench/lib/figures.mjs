export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2;
}

export const round = (value) => Number(value.toPrecision(3));

/** The main thread's milliseconds between two readings of a page's metrics. */
export const cpu = (from, to) => (to.ThreadTime - from.ThreadTime) * 1000;
