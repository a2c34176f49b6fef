/** How many samples the server keeps, which is the width of a chart. */
export const SAMPLES = 150;
export const MIB = 2 ** 20;

const FIGURE = new Intl.NumberFormat('en-GB', {
  maximumFractionDigits: 1,
});

export function figure(value: number | null, unit: string): string {
  return value === null ? '–' : `${FIGURE.format(value)} ${unit}`.trim();
}

/** The least of 1, 2, 5, 10, 20… that no value is above. */
export function ceiling(values: (number | null)[]): number {
  const highest = Math.max(1, ...values.map((value) => value ?? 0));
  const power = 10 ** Math.floor(Math.log10(highest));
  return power * ([1, 2, 5].find((step) => step * power >= highest) ?? 10);
}

/** An SVG path, 100 tall, that ends at the right edge. A value between two gaps is a dot. */
export function line(values: (number | null)[], top: number): string {
  const strokes = values.map((value, index) => {
    if (value === null) return '';
    const point = `${SAMPLES - values.length + index} ${(100 - (100 * value) / top).toFixed(1)}`;
    return (values[index - 1] ?? null) === null ? `M${point}h0` : `L${point}`;
  });
  return strokes.join('');
}
