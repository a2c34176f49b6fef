// The game on Colyseus: `serve` runs in the server process, `create` and `join` in the driver.
import { deal, play, SEATS } from './rules.js';

function shuffle(cards) {
  for (let i = cards.length - 1; i > 0; i--) {
    const j = Math.floor(Math.random() * (i + 1));
    [cards[i], cards[j]] = [cards[j], cards[i]];
  }
  return cards;
}

export async function serve() {
  const { Server, Room } = await import('@colyseus/core');
  const { WebSocketTransport } = await import('@colyseus/ws-transport');
  const { schema, StateView } = await import('@colyseus/schema');
  // A hand maps card to copies held. With an array, splice(0, 1) did not reach the client's view.
  const Player = schema({ count: 'uint8', hand: { map: 'uint8', view: true } });
  const State = schema({
    players: [Player],
    top: 'uint8',
    colour: 'uint8',
    dir: 'int8',
    turn: 'uint8',
    seq: 'uint16',
    winner: 'int8',
    deckSize: 'uint8',
  });

  class Uno extends Room {
    maxClients = SEATS;
    // Patches are sent by hand after each move. A rate of 0 would start a 60 Hz timer per room.
    patchRate = 60_000;
    state = new State();
    taken = 0;

    onCreate() {
      this.game = deal(shuffle);
      this.state.players.push(...this.game.hands.map(() => new Player()));
      this.publish();
      this.onMessage('play', (client, [card, colour]) => {
        if (play(this.game, client.userData, card, colour, shuffle)) this.publish();
      });
    }

    onJoin(client) {
      client.userData = this.taken++;
      client.view = new StateView();
      client.view.add(this.state.players[client.userData]);
    }

    onDrop(client) {
      this.allowReconnection(client, 60);
    }

    publish() {
      const { top, colour, dir, turn, seq, winner, deck, hands } = this.game;
      Object.assign(this.state, { top, colour, dir, turn, seq, winner, deckSize: deck.length });
      this.state.players.forEach((player, seat) => {
        if (player.count === hands[seat].length) return; // a hand never changes and keeps its size
        player.count = hands[seat].length;
        const held = new Map();
        for (const card of hands[seat]) held.set(`${card}`, (held.get(`${card}`) ?? 0) + 1);
        for (const card of player.hand.keys()) if (!held.has(card)) player.hand.delete(card);
        for (const [card, copies] of held)
          if (player.hand.get(card) !== copies) player.hand.set(card, copies);
      });
      this.broadcastPatch();
    }
  }

  const transport = new WebSocketTransport();
  const server = new Server({ transport, greet: false });
  server.define('uno', Uno);
  await server.listen(0, '127.0.0.1');
  return transport.server.address();
}

// The first seat to join creates the room; the tickets share its id.
export async function create() {
  const table = {};
  return Array.from({ length: SEATS }, (_, seat) => ({ table, seat }));
}

export async function join(url, ticket, onView) {
  delete globalThis.WebSocket; // makes the SDK use `ws`, whose TCP socket has byte counters
  const client = new (await import('@colyseus/sdk')).Client(url);
  const room = await (ticket.table.id ? client.joinById(ticket.table.id) : client.create('uno'));
  room.reconnection.enabled = false;
  ticket.table.id = room.roomId;
  await new Promise((resolve) =>
    room.onStateChange((state) => {
      const { top, colour, turn, seq, winner, players } = state;
      const hand = [];
      players[ticket.seat].hand?.forEach((copies, card) => {
        while (copies--) hand.push(Number(card));
      });
      onView({
        top,
        colour,
        turn,
        seq,
        winner,
        hand,
        counts: players.map((player) => player.count),
      });
      resolve();
    }),
  );
  return {
    tcp: room.connection.transport.ws._socket,
    send: (args) => room.send('play', args),
  };
}
