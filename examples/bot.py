"""Joins a Parlor table and plays one match of any game.

pip install websocket-client
python3 bot.py http://192.168.1.20:8080/join/K7M4XP
"""

import json
import sys
import time
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen

from websocket import WebSocket, create_connection


def choose(view: dict[str, Any]) -> Any:
    """Your strategy goes here. Every offered action is legal, and the first moves the game on."""
    return view["actions"][0]


def post(url: str, body: object, cookie: str = "") -> str:
    """Returns the cookie that the reply sets, if any."""
    try:
        with urlopen(Request(url, json.dumps(body).encode(), {"Cookie": cookie})) as reply:
            return str(reply.headers.get("Set-Cookie", "")).split(";")[0]
    except HTTPError as refusal:
        error = json.load(refusal)["error"]
    if error["code"] != "not_let_in":
        sys.exit(error["message"])
    print(error["message"], file=sys.stderr)
    time.sleep(3)
    return post(url, body, cookie)


def sit(server: str, code: str) -> WebSocket:
    cookie = post(f"{server}/api/profile", {"name": "Python"})
    post(f"{server}/api/tables/{code}/seats", {}, cookie)
    address = f"{server.replace('http', 'ws', 1)}/api/tables/{code}/socket"
    socket: WebSocket = create_connection(address, cookie=cookie, suppress_origin=True)
    return socket


def play(socket: WebSocket) -> None:
    view, in_flight = None, -1
    while text := socket.recv():
        message = json.loads(text)
        if message["type"] == "gone":
            sys.exit(message["reason"]["message"])
        elif message["type"] == "error":
            # The table may be paused, or have moved on. Try again with the latest view.
            print(message["error"]["message"], file=sys.stderr)
            time.sleep(1)
            in_flight = -1
        elif message["type"] == "table" and (request := message["take_back"]):
            if message["you"] in request["awaiting"]:
                socket.send(json.dumps({"type": "answer_take_back", "approve": True}))
        elif message["type"] == "view" and message["outcome"] is None:
            view = message
        elif message["type"] == "view" and view and message["seat"] is not None:
            print(f"Finished in place {message['outcome']['places'][message['seat']]}.")
            return

        # One move at a time: it has landed when `acted` passes its `seq`.
        if view and view["seat"] in view["awaiting"] and view["acted"] > in_flight:
            in_flight = view["seq"]
            time.sleep(0.06)  # A socket may send 20 messages a second.
            socket.send(json.dumps({"type": "act", "seq": in_flight, "action": choose(view)}))
    sys.exit("The server closed the socket.")


if __name__ == "__main__":
    if len(sys.argv) != 2 or "/join/" not in sys.argv[1]:
        sys.exit(__doc__)
    table = sit(*sys.argv[1].split("/join/", 1))
    print("Seated. Waiting for the host to start.")
    play(table)
