/** How long a card takes to travel. It is zero for people who ask for less motion. */
export function travelMs(): number {
  return matchMedia('(prefers-reduced-motion: reduce)').matches ? 0 : 320;
}
