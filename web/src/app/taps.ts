const ECHO_MS = 400;
const ECHO_PX = 28;
/** A click follows its finger within this time, if at all. */
const CLICK_MS = 100;

interface Tap {
  time: number;
  x: number;
  y: number;
  control: Element | null;
  label: string | null | undefined;
}

/**
 * A first tap often changes what is under the finger: Take becomes Discard, a sheet opens, the next
 * card slides along. The second half of a double tap must not press whatever has arrived there, nor a
 * control marked `data-once`, which would do its job twice.
 */
export function ignoreEchoTaps(): void {
  let last: Tap | undefined;
  const judge = (event: MouseEvent): void => {
    // Keyboards and screen readers click from nowhere, and mean it.
    if (event.detail === 0 || !(event.target instanceof Element)) return;
    const control = event.target.closest('button, a, label, dialog');
    const tap = {
      time: event.timeStamp,
      x: event.clientX,
      y: event.clientY,
      control,
      label: control?.textContent,
    };
    if (last && isEcho(last, tap)) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else {
      last = tap;
    }
  };
  addEventListener('click', judge, { capture: true });
}

function isEcho(first: Tap, second: Tap): boolean {
  const isSameGesture =
    second.time - first.time < ECHO_MS &&
    Math.hypot(second.x - first.x, second.y - first.y) < ECHO_PX;
  const isNew = second.control !== first.control || second.label !== first.label;
  return isSameGesture && (isNew || first.control?.hasAttribute('data-once') === true);
}

/** Darkens a button as the finger lands. On a touch screen `:active` comes late, or not at all. */
export function showPresses(): void {
  let pressed: Element | null = null;
  let noClick: ReturnType<typeof setTimeout> | undefined;
  const press = (button: Element | null): void => {
    clearTimeout(noClick);
    pressed?.removeAttribute('data-pressed');
    pressed = button;
    pressed?.setAttribute('data-pressed', '');
  };
  addEventListener('pointerdown', ({ target }) =>
    press(target instanceof Element ? target.closest('button:enabled') : null),
  );
  // A change as the finger lifts would have the page drawn once more before its click is delivered.
  addEventListener('pointerup', () => (noClick = setTimeout(() => press(null), CLICK_MS)));
  for (const end of ['click', 'pointercancel']) addEventListener(end, () => press(null));
}
