# A Comets bot: it turns to lead the nearest comet, and fires once it is lined up.
# npx arcade-tui bot comets/arcade --run "python3 comets.py" --watch
import json
import math
import sys


def gap(start, end, size):
    """The shortest way across an axis that wraps."""
    return math.remainder(end - start, size)


def keys_for(state, rules):
    if state.get("offer"):
        return "A"  # Between Voyage's waves, take the first upgrade.
    ship, field = state["ship"], rules["field"]
    if not ship:
        return ""

    def offset(body):
        return gap(ship["x"], body["x"], field["width"]), gap(ship["y"], body["y"], field["height"])

    meteor = state.get("meteor")
    if meteor and math.hypot(*offset(meteor)) < meteor["radius"]:
        return "U"  # Voyage's meteors land where the ship was, so fly out of the ring.
    if not state["comets"]:
        return ""

    comet = min(state["comets"], key=lambda each: math.hypot(*offset(each)))
    x, y = offset(comet)
    frames = math.hypot(x, y) / rules["shot"]["speed"]
    aim = math.atan2(x + (comet["vx"] - ship["vx"]) * frames, y + (comet["vy"] - ship["vy"]) * frames)
    turn = gap(ship["angle"], aim, math.tau)
    if abs(turn) > 0.06:
        return "L" if turn > 0 else "R"
    return "F" if frames < rules["shot"]["lifetime"] else ""


for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "start":
        rules = message["rules"]
    if message["type"] == "state":
        # Without flush, Python would hold the answer back and the game would wait.
        print(json.dumps({"keys": keys_for(message["state"], rules)}), flush=True)
