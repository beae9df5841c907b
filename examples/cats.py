# A Herding Cats bot: it puts the dog where the cats, if they all fled, would end on the fewest squares.
# npx arcade-tui bot cats/clowder --run "python3 cats.py" --games 200
import json
import sys


def flee(cat, dog, size):
    """Where a cat goes on a roll of 1 to 3: a step straight away from the dog, unless a wall is in the way."""
    y, x = (c + (c > d) - (c < d) for c, d in zip(divmod(cat - 1, size), divmod(dog - 1, size)))
    return y * size + x + 1 if 0 <= x < size and 0 <= y < size else cat


def square_for(state):
    def spread(dog):
        # A cat that the dog lands on jumps anywhere, which is worse than one more square.
        return len({flee(cat, dog, state["size"]) for cat in state["cats"]}) + 1.5 * (dog in state["cats"])

    return min(state["legal"], key=spread)


for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "state":
        # Without flush, Python would hold the answer back and the game would wait.
        print(json.dumps({"square": square_for(message["state"])}), flush=True)
