"""The figures that scripts/bench sets beside Parlor's."""

import json
import subprocess
import sys
from statistics import median
from time import process_time

ROUNDS = 5
TURNS = 8
SECONDS = 0.25


def parlor_rate(binary: str, game: str, players: int, games: int) -> float:
    bots = ",".join(["random"] * players)
    flags = ["--bots", bots, "--games", str(games), "--threads", "1", "--json"]
    report = json.loads(subprocess.check_output([binary, "simulate", game, *flags]))
    return report["steps"] / report["cpu_seconds"]


def openspiel_rate(name: str) -> float:
    """Whole games run inside C++. Their decisions are counted afterwards, off the clock."""
    import pyspiel

    game = pyspiel.load_game(name)

    def play(seeds: range) -> list:
        bots = [
            pyspiel.make_uniform_random_bot(seat, seeds.start + seat)
            for seat in range(game.num_players())
        ]
        ends = []
        for seed in seeds:
            ends.append(game.new_initial_state())
            pyspiel.evaluate_bots(ends[-1], bots, seed)
        return ends

    steps, spent, played = 0, 0.0, 0
    while spent < SECONDS:
        began = process_time()
        ends = play(range(played, played + 100))
        spent += process_time() - began
        played += len(ends)
        steps += sum(move.player >= 0 for end in ends for move in end.full_history())
    return steps / spent


def best_rates(
    binary: str, ours: str, players: int, games: int, theirs: str
) -> tuple[float, float]:
    """The two take short turns. A busy machine only ever slows one, so each is given its best."""
    turns = [
        (parlor_rate(binary, ours, players, games), openspiel_rate(theirs)) for _ in range(TURNS)
    ]
    return max(own for own, _ in turns), max(other for _, other in turns)


def speed(binary: str) -> None:
    for ours, players, games, theirs in [
        ("uno", 4, 20_000, "crazy_eights"),
        ("level10", 2, 300, "gin_rummy"),
    ]:
        rates = [best_rates(binary, ours, players, games, theirs) for _ in range(ROUNDS)]
        ratios = [own / other for own, other in rates]
        own, other = map(median, zip(*rates))
        print(
            f"{ours} {own:,.0f} and {theirs} {other:,.0f} steps a CPU-second: "
            f"{median(ratios):.1f} times ({min(ratios):.1f} to {max(ratios):.1f})"
        )


def strength() -> None:
    import numpy
    import rlcard
    from rlcard.agents import RandomAgent
    from rlcard.models.uno_rule_models import UNORuleAgentV1

    numpy.random.seed(0)
    table = rlcard.make("uno", config={"seed": 0})
    players, wins = [UNORuleAgentV1(), RandomAgent(table.num_actions)], 0
    for seat in (0, 1):
        table.set_agents(players[::-1] if seat else players)
        wins += sum(table.run(is_training=True)[1][seat] > 0 for _ in range(5000))
    print(f"RLCard's rule bot against its random one, 10,000 games: {wins / 100:.1f}%")


if __name__ == "__main__":
    {"speed": speed, "strength": strength}[sys.argv[1]](*sys.argv[2:])
