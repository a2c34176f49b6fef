/** Marks a tapped control as waiting for the server, whichever screen it is on. */

const waits = new WeakMap<Element, number>();
let tapped: Element | null = null;

export function noteTappedControls(): void {
  const note = ({ target }: MouseEvent): void => {
    tapped = target instanceof Element ? target.closest('button') : null;
    setTimeout(() => (tapped = null));
  };
  addEventListener('click', note, { capture: true });
}

/** Marks the control whose tap is being handled, if any. Returns a function that ends the wait. */
export function markWaiting(): () => void {
  const control = tapped;
  countWaits(control, 1);
  return () => countWaits(control, -1);
}

function countWaits(control: Element | null, change: number): void {
  if (!control) return;
  const count = (waits.get(control) ?? 0) + change;
  waits.set(control, count);
  if (count > 0) control.setAttribute('aria-busy', 'true');
  else control.removeAttribute('aria-busy');
}
