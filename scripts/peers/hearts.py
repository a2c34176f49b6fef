"""Plays the deals and moves of `hearts_deals` through OpenSpiel, and compares legal moves and scores."""

import json
import sys
from typing import Any

import pyspiel

RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]
SUITS = "CDHS"
# OpenSpiel gives each player this, less their points.
ALL_POINTS = 26


def number(card: str) -> int:
    return RANKS.index(card[:-1]) * len(SUITS) + SUITS.index(card[-1])


def difference(deal: dict[str, Any]) -> str | None:
    settings = deal["settings"]
    rules = {
        "jd_bonus": settings["jack_of_diamonds"],
        "qs_breaks_hearts": settings["queen_breaks_hearts"],
        "no_pts_on_first_trick": not settings["first_trick_points"],
    }
    state = pyspiel.load_game("hearts", rules).new_initial_state()
    state.apply_action(deal["places"])
    for cards in zip(*deal["hands"]):
        for card in cards:
            state.apply_action(number(card))
    for move in deal["moves"]:
        ours = (move["player"], sorted(map(number, move["legal"])))
        if ours != (state.current_player(), state.legal_actions()):
            return f"at {move}, OpenSpiel has {state.current_player()}, {state.legal_actions()}"
        for card in move["cards"]:
            state.apply_action(number(card))
    points = [ALL_POINTS - int(reward) for reward in state.returns()]
    if not state.is_terminal() or points != deal["points"]:
        return f"we score {deal['points']}, and OpenSpiel {points}"
    return None


if __name__ == "__main__":
    deals = [json.loads(line) for line in sys.stdin]
    differences = [found for found in map(difference, deals) if found]
    moves = sum(len(deal["moves"]) for deal in deals)
    moons = sum(sum(deal["points"]) > ALL_POINTS for deal in deals)
    print(f"{len(deals):,} deals, {moves:,} moves, {moons} moons: {len(differences)} deals differ")
    sys.exit("\n".join(differences[:5]) or None)
