/**
 * Plays any game against bots by reading the screen. These functions run inside the page and use
 * nothing from outside themselves, so they serve every browser and way of pressing.
 */

/** Marks the next thing to press with `data-next`. Returns its name, `over`, or null to wait. */
export function markNext(game) {
  const all = (selector, within = document) =>
    [...within.querySelectorAll(selector)].filter((one) => !one.disabled);
  const name = (one) => (one.getAttribute('aria-label') ?? one.innerText).trim();
  const named = (pattern, selector = 'button') =>
    all(selector).find((one) => pattern.test(name(one)));
  const unanswered = (label) => {
    const group = document.querySelector(`[role=group][aria-label="${label}"]`);
    return group && !group.querySelector('[aria-pressed=true]') ? all('button', group) : [];
  };
  const main = all('.dock .go')[0];

  function level10() {
    const [hand, picked] = [all('.hand .card'), all('.hand [aria-pressed=true]')[0]];
    if (!named(/^Your turn$/, 'h2') || main?.matches('.main') || named(/^Draw$/)) {
      return all('.groups .hot')[0] ?? main;
    }
    if (picked) return picked.matches('.playable') ? undefined : main;
    const number = (card) => name(card).split(' ')[1];
    const worth = (card) =>
      ({ skip: 0, wild: 99 })[name(card)] ??
      hand.filter((other) => number(other) === number(card)).length;
    return all('.playable')[0] ?? hand.sort((a, b) => worth(a) - worth(b))[0];
  }

  function conversation() {
    const hand = named(/^Your turn$/, 'h2') ? unanswered('Your hand') : [];
    const fitting = hand.find((card) => card.matches('.fits'));
    return fitting ?? hand[0] ?? main ?? unanswered('On offer')[0] ?? unanswered('Your deck')[0];
  }

  function scenarios() {
    const choice = unanswered('Your first choice')[0] ?? unanswered('Your runner-up')[0];
    const read = all('[aria-label^="Your read of"]').find((row) => !row.querySelector('.stakes'));
    return choice ?? read?.querySelector('button') ?? named(/^(Stand|Show everyone)/) ?? main;
  }

  const uno = () => all('.pick')[0] ?? main ?? all('.lifted')[0];

  const hearts = () => main ?? all('.lifted:not([aria-pressed]), .card[aria-pressed=false]')[0];

  function next() {
    const sheet = all('dialog[open]').pop();
    if (sheet) return all('.go, button.item', sheet)[0];
    if (all('.lobby')[0]) return main ?? named(/^Add a bot$/);
    return ({ level10, conversation, scenarios, hearts }[game] ?? uno)();
  }

  document.querySelectorAll('[data-next]').forEach((one) => one.removeAttribute('data-next'));
  if (named(/^(Play|Begin) again$/)) return 'over';
  const target = next();
  target?.setAttribute('data-next', '');
  window.whenMarked = document.body.innerHTML;
  return target ? name(target) : null;
}

/** Scrolls the marked control into view, and returns its centre unless something covers that. */
export function locateNext() {
  const target = document.querySelector('[data-next]');
  target?.scrollIntoView({ block: 'nearest' });
  const { x, y, width, height } = target?.getBoundingClientRect() ?? new DOMRect();
  const centre = { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
  return target?.contains(document.elementFromPoint(centre.x, centre.y)) ? centre : null;
}

/** Names the cards that hide one another, stick out of the window, or are too small to tell apart. */
export function badlyPlacedCards() {
  const faults = (selector, leastWidth) => {
    const cards = [...document.querySelectorAll(selector)].map((card) => [
      card.getAttribute('aria-label') ?? card.textContent,
      card.getBoundingClientRect(),
    ]);
    const overlap = (a, b) =>
      a !== b &&
      Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top) > 1;
    return cards
      .filter(
        ([, box]) =>
          box.left < 0 ||
          box.right > innerWidth ||
          box.width < leastWidth ||
          cards.some(([, other]) => overlap(box, other)),
      )
      .map(([name]) => name);
  };
  return [
    ...faults('.hand .card', 43.5),
    ...faults('.groups b', 16),
    ...faults('[aria-label="The row"] li:not(.falling)', 24),
  ];
}

/** Gives the visitor a name, and returns the code of a new table. */
export async function openTable([game, settings]) {
  const post = (path, body) =>
    fetch(`/api/${path}`, { method: 'POST', body: JSON.stringify(body) });
  await post('profile', { name: 'Ana' });
  return (await (await post('tables', { game, settings })).json()).code;
}

/**
 * Opens a second socket for this page's player. `window.advance()` then makes one move on their phone, or
 * waits for someone else's, and resolves to the view unless the match is over. Given a
 * `choose`, it sends the action that this picks from the view, and not the first.
 */
export function playBySocket(code) {
  const socket = new WebSocket(
    `${location.origin.replace('http', 'ws')}/api/tables/${code}/socket`,
  );
  let [view, wake] = [];
  socket.onmessage = ({ data }) => {
    const message = JSON.parse(data);
    if (message.type === 'view') view = message;
    if (['view', 'error'].includes(message.type)) wake?.();
  };
  window.advance = async (choose = ({ actions }) => actions[0]) => {
    if (view?.outcome) {
      socket.close();
      return null;
    }
    const next = view?.sharing?.find((seat) => view.awaiting.includes(seat));
    if (next !== undefined && next !== view.seat)
      socket.send(JSON.stringify({ type: 'hold', seat: next }));
    else if (view?.awaiting.includes(view.seat))
      socket.send(JSON.stringify({ type: 'act', seq: view.seq, action: choose(view) }));
    await new Promise((resolve) => (wake = resolve));
    return view;
  };
  window.stopPlaying = () => socket.close();
}
