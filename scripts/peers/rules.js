// Uno-like rules shared by both servers. A card is colour * 16 + value; colour 4 is wild.
// No stacking, no challenges; a stuck player draws one card and the turn passes.
export const SEATS = 4;
const SKIP = 10,
  REVERSE = 11,
  PLUS2 = 12,
  WILD = 13,
  PLUS4 = 14,
  DRAW = -1;
const colourOf = (card) => card >> 4;
const valueOf = (card) => card & 15;
const fits = (card, { top, colour }) =>
  colourOf(card) === 4 || colourOf(card) === colour || valueOf(card) === valueOf(top);

export function deal(shuffle) {
  const cards = [];
  for (let c = 0; c < 4; c++) {
    cards.push(c * 16, 64 + WILD, 64 + PLUS4);
    for (let v = 1; v <= PLUS2; v++) cards.push(c * 16 + v, c * 16 + v);
  }
  const deck = shuffle(cards);
  const hands = Array.from({ length: SEATS }, () => deck.splice(-7));
  const [top] = deck.splice(
    deck.findIndex((card) => valueOf(card) < SKIP),
    1,
  );
  return {
    deck,
    discard: [],
    hands,
    top,
    colour: colourOf(top),
    dir: 1,
    turn: 0,
    seq: 0,
    winner: -1,
  };
}

function draw(g, seat, count, shuffle) {
  while (count--) {
    if (!g.deck.length) g.deck = shuffle([...g.discard.splice(0)]);
    if (g.deck.length) g.hands[seat].push(g.deck.pop());
  }
}

// Applies a move in place. Returns false, changing nothing, if it is illegal.
export function play(g, seat, card, colour, shuffle) {
  if (g.winner >= 0 || seat !== g.turn) return false;
  const hand = g.hands[seat];
  const advance = () => {
    g.turn = (g.turn + g.dir + SEATS) % SEATS;
  };
  if (card === DRAW) {
    if (hand.some((held) => fits(held, g))) return false;
    draw(g, seat, 1, shuffle);
  } else {
    const index = hand.indexOf(card),
      value = valueOf(card);
    if (index < 0 || !fits(card, g) || ![0, 1, 2, 3].includes(colour)) return false;
    hand.splice(index, 1);
    g.discard.push(g.top);
    g.top = card;
    g.colour = colourOf(card) === 4 ? colour : colourOf(card);
    if (!hand.length) g.winner = seat;
    if (value === REVERSE) g.dir = -g.dir;
    if (value === SKIP || value === PLUS2 || value === PLUS4) advance();
    if (value === PLUS2 || value === PLUS4) draw(g, g.turn, value === PLUS2 ? 2 : 4, shuffle);
  }
  advance();
  g.seq++;
  return true;
}

// A random legal move, as [card, colour], chosen from one player's view.
export function choose(view) {
  const legal = view.hand.filter((card) => fits(card, view));
  const below = (n) => Math.floor(Math.random() * n);
  return [legal.length ? legal[below(legal.length)] : DRAW, below(4)];
}
