/** The seats leave the bottom of the ring to the prompt. */
const MAX_ARC = 260;

/** Where one of `count` seats goes round the table on a big screen, as a style. */
export function placeInRing(index: number, count: number): string {
  const gaps = count - 1;
  const angle = (Math.PI / 180) * ((gaps <= 2 ? 180 : MAX_ARC) / (gaps || 1)) * (index - gaps / 2);
  // A rounded square, whose corners have the room that ten seats need.
  const bulge = (part: number): number => Math.sign(part) * Math.abs(part) ** 0.8;
  return `left: ${50 + 41 * bulge(Math.sin(angle))}%; top: ${50 - 39 * bulge(Math.cos(angle))}%`;
}
