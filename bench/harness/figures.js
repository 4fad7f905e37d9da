// Arithmetic on samples, and the rows that a part reports.

export const sum = (values) => values.reduce((total, value) => total + value, 0);

export function percentile(values, percent) {
  return values.toSorted((a, b) => a - b)[Math.ceil((values.length * percent) / 100) - 1];
}

export const median = (values) => percentile(values, 50);

function written(value, unit) {
  return `${value.toLocaleString('en', { maximumSignificantDigits: 3 })} ${unit}`;
}

/** A figure that has no target of its own. */
export function row(figure, value, unit) {
  return { figure, value: written(value, unit) };
}

export function atLeast(limit, figure, value, unit) {
  return { ...row(figure, value, unit), target: `at least ${written(limit, unit)}`, met: value >= limit };
}

export function atMost(limit, figure, value, unit) {
  return { ...row(figure, value, unit), target: `at most ${written(limit, unit)}`, met: value <= limit };
}

export function under(limit, figure, value, unit) {
  return { ...row(figure, value, unit), target: `under ${written(limit, unit)}`, met: value < limit };
}
