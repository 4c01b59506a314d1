"""Tells a new player of each key when it first becomes useful, with a rest between lessons."""

load("lib.star", "advise", "asleep", "is_night")

REST = 30  # game minutes, which is 36 seconds
WILD = ("wilds", "keep", "caves", "undercroft")

def danger_ahead(who):
    return who.level in WILD

def far_from_start(who):
    return who.level in WILD or who.level == vars["keys_start"].level and who.distance(vars["keys_start"]) > 14

def something_at_hand(who):
    return any([p != who and p.is_character and not p.is_monster for p in near(who, 2)])

def nobody_about(who):
    return who.level not in WILD and (is_night() or any([p.is_character and asleep(p) for p in near(who, 4)]))

def in_a_room(who):
    return who.level not in WILD and who.level != vars["keys_start"].level

def among_walls(who):
    return who.level in ("keep", "undercroft")

def long_under_way(who):
    return vars.get("hint_map") and vars.get("hint_use") and vars.get("hint_quicksave")

SAVING = "There is danger ahead. {quicksave} saves the game at once, and {quickload} takes you back to that moment.{gamepad}There is danger ahead. Press {B} and choose Quicksave, and you can load that moment again."

# The most pressing first.
LESSONS = [
    ("map", far_from_start, "{map} opens the map, which fills in as you explore. Click on it to walk there.{gamepad}{map} opens the map, which fills in as you explore. Choose a place on it to walk there."),
    ("wait", nobody_about, "People keep their hours. {wait} lets one pass.{gamepad}People keep their hours. Press {B} to wait for one to pass."),
    ("use", something_at_hand, "{use} talks to, takes or opens whatever is nearest."),
    ("names", in_a_room, "Hold {names} to see the name of everything that you can take or use.{gamepad}Press {B} and choose Look around, to pick out anything that is in view."),
    ("view", among_walls, "Walls in the way? {view} shows the world from above.{gamepad}Walls in the way? Press {B} and change the view, to see the world from above."),
    ("log", long_under_way, "If you miss a message, {log} shows the earlier ones.{gamepad}If you miss a message, press {B} to find the earlier ones."),
]

def teach_keys(who):
    """Gives at most one lesson, and none in a fight. Call it each game minute."""
    if "keys_start" not in vars:
        vars["keys_start"], vars["keys_rest"] = who.at, 2 * REST
    if danger_ahead(who):
        advise("quicksave", SAVING)  # It cannot wait its turn, or the danger comes first.
    if vars["keys_rest"] > 0:
        vars["keys_rest"] -= 1
        return
    if vars["music"] == "battle":
        return
    for topic, useful, text in LESSONS:
        if not vars.get("hint_" + topic) and useful(who):
            advise(topic, text)
            vars["keys_rest"] = REST
            return
