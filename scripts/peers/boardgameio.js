// The game on boardgame.io: `serve` runs in the server process, `create` and `join` in the driver.
import { deal, play, SEATS } from './rules.js';

export async function serve() {
  const { Server, SocketIO } = await import('boardgame.io/dist/cjs/server.js');
  const { INVALID_MOVE } = await import('boardgame.io/dist/cjs/core.js');
  const game = {
    name: 'uno',
    disableUndo: true,
    setup: ({ random }) => deal(random.Shuffle),
    moves: {
      play: {
        client: false,
        move({ G, playerID, random }, card, colour) {
          if (!play(G, Number(playerID), card, colour, random.Shuffle)) return INVALID_MOVE;
        },
      },
    },
    turn: { maxMoves: 1, order: { first: ({ G }) => G.turn, next: ({ G }) => G.turn } },
    endIf: ({ G }) => (G.winner >= 0 ? { winner: G.winner } : undefined),
    playerView: ({ G: { deck, hands, ...open }, playerID }) => ({
      ...open,
      discard: undefined,
      deckSize: deck.length,
      counts: hands.map((hand) => hand.length),
      hand: hands[playerID] ?? [],
    }),
  };
  const server = Server({
    games: [game],
    origins: [],
    transport: new SocketIO({ socketOpts: { transports: ['websocket'] } }),
  });
  // `port` goes straight to net.Server.listen, which is the only way to name a host.
  return (await server.run({ port: { port: 0, host: '127.0.0.1' } })).appServer.address();
}

// Creates a match through the lobby API and returns one ticket per seat.
export async function create(url) {
  const post = async (path, body) =>
    (
      await fetch(`${url}/games/uno/${path}`, {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify(body),
      })
    ).json();
  const { matchID } = await post('create', { numPlayers: SEATS });
  const tickets = [];
  for (let seat = 0; seat < SEATS; seat++) {
    const playerID = String(seat);
    const { playerCredentials } = await post(`${matchID}/join`, {
      playerID,
      playerName: `p${seat}`,
    });
    tickets.push({ matchID, playerID, credentials: playerCredentials });
  }
  return tickets;
}

// Speaks the wire protocol directly: the stock client's Redux store would only slow the driver.
export async function join(url, { matchID, playerID, credentials }, onView) {
  const socket = (await import('socket.io-client')).io(`${url}/uno`, {
    transports: ['websocket'],
    forceNew: true,
    reconnection: false,
  });
  let state;
  const show = (next) => {
    state = next;
    onView(state.G);
  };
  socket.on('update', (_, next) => show(next));
  socket.on('connect', () => socket.emit('sync', matchID, playerID, credentials, SEATS));
  return new Promise((resolve, reject) => {
    socket
      .on('connect_error', reject)
      .on('disconnect', reject)
      .on('sync', (_, info) => {
        show(info.state);
        resolve({
          tcp: socket.io.engine.transport.ws._socket,
          send: (args) =>
            socket.emit(
              'update',
              { type: 'MAKE_MOVE', payload: { type: 'play', args, playerID, credentials } },
              state._stateID,
              matchID,
              playerID,
            ),
        });
      });
  });
}
