"""Plays any of Parlor's games: at a table, or in the simulator.

pip install websocket-client
python3 bot.py http://192.168.1.20:8080/join/K7M4XP

parlor simulate uno --bots "exec:python3 bot.py,hard"
"""

import json
import sys
import time
from collections.abc import Iterable, Iterator
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen

Message = dict[str, Any]


def choose(view: Message) -> Any:
    """Your strategy goes here. Every offered action is legal, and the first moves the game on."""
    return view["actions"][0]


def answers(lines: Iterable[str | bytes]) -> Iterator[Message]:
    """What to send in reply to the messages of one connection."""
    view, in_flight = None, -1
    for message in map(json.loads, lines):
        if message["type"] == "view":
            view = message
        elif message["type"] == "error":
            # The table may be paused, or have moved on. Try again with the latest view.
            in_flight = -1
        elif message["type"] == "table":
            if message["you"] in (message["take_back"] or {}).get("awaiting", []):
                yield {"type": "answer_take_back", "approve": True}

        # One move at a time: it has landed when `acted` passes its `seq`.
        if view and view["seat"] in view["awaiting"] and view["acted"] > in_flight:
            in_flight = view["seq"]
            yield {"type": "act", "seq": in_flight, "action": choose(view)}


def post(url: str, body: object, cookie: str = "") -> str:
    """Returns the cookie that the reply sets, if any."""
    while True:
        try:
            with urlopen(Request(url, json.dumps(body).encode(), {"Cookie": cookie})) as reply:
                return str(reply.headers.get("Set-Cookie", "")).split(";")[0]
        except HTTPError as refusal:
            error = json.load(refusal)["error"]
        if error["code"] != "not_let_in":
            sys.exit(error["message"])
        print(error["message"], file=sys.stderr)
        time.sleep(3)


def narrated(lines: Iterable[str | bytes]) -> Iterator[str | bytes]:
    """Passes a socket's messages on, and says what a person would want to know of them."""
    for line in lines:
        if not line:
            return
        message = json.loads(line)
        if message["type"] == "gone":
            sys.exit(message["reason"]["message"])
        elif message["type"] == "error":
            print(message["error"]["message"], file=sys.stderr)
            time.sleep(1)
        elif message.get("outcome") and "recap" not in message and message["seat"] is not None:
            print(f"Finished in place {message['outcome']['places'][message['seat']]}.", flush=True)
        yield line


def play_at_table(server: str, code: str) -> None:
    """Stays for match after match, and comes back whenever the link is lost."""
    from websocket import WebSocketBadStatusException, WebSocketException, create_connection

    cookie = post(f"{server}/api/profile", {"name": "Python", "bot": True})
    post(f"{server}/api/tables/{code}/seats", {}, cookie)
    print("Seated. Waiting for the host to start.", flush=True)
    address = f"{server.replace('http', 'ws', 1)}/api/tables/{code}/socket"
    while True:
        try:
            # The server pings every 8 seconds, so a longer silence is a dead link.
            socket = create_connection(address, cookie=cookie, suppress_origin=True, timeout=20)
            for answer in answers(narrated(socket)):
                time.sleep(0.06)  # A socket may send 20 messages a second.
                socket.send(json.dumps(answer))
        except (OSError, WebSocketException) as error:
            if isinstance(error, WebSocketBadStatusException) and error.status_code in (
                401,
                403,
                404,
            ):
                sys.exit("There is no longer a place for this bot at that table.")
        print("The link is lost. Reconnecting.", file=sys.stderr)
        time.sleep(1)


def play_in_simulator() -> None:
    for answer in answers(sys.stdin.buffer):
        print(json.dumps(answer), flush=True)


if __name__ == "__main__":
    if len(sys.argv) == 1 and not sys.stdin.isatty():
        play_in_simulator()
    elif len(sys.argv) == 2 and "/join/" in sys.argv[1]:
        play_at_table(*sys.argv[1].split("/join/", 1))
    else:
        sys.exit(__doc__)
