"""Warnings. Each is given once, from further off than the danger can see."""

load("lib.star", "advise")

TRAP_RANGE = 4  # cells, which is as far as Search finds

# Who or where the danger is, from how many cells it is noticed, what is noticed, and the advice.
DANGERS = [
    ("wilds_road", 6, "The road is very quiet. Nobody has mended it lately, or come back along it.",
     "Wolves and raiders hold this road. Bring a sword and something to drink; {spell1} takes it."),
    ("ambush_rocks", 16, "Somebody coughs, among the rocks ahead, and is told not to.",
     "Danger: raiders ahead, one with a bow. Heal first. If it goes badly, run back the way that you came."),
    ("keep_hall_guard_lair", 40, "Boots, dice and snoring. You make it a dozen men.",
     "Danger: a garrison, which gives chase. Take it a room at a time, and rest between. Ulf is a match for anyone below level 4."),
    ("heartstone", 80, "Whatever is down here has not been paid, and does not need to be.",
     "Danger: Malchus is at the end of these caves. Sleep at the diggers' camp, and press {quicksave} to save.{gamepad}Danger: Malchus is at the end of these caves. Sleep at the diggers' camp, and press {B} to find Quicksave."),
    ("greymuzzle", 10, "There is a print in the mud that you cannot cover with your hand.",
     "Greymuzzle will not start a fight, but may well finish one. Bring a sword and a shield, or a fish."),
]

def hidden_traps(who, cells):
    return [p for p in near(who, cells) if p.hidden and p.kind == "trap" and not p.store.get("suspected")]

def suspect_traps(who):
    traps = [trap for trap in hidden_traps(who, TRAP_RANGE) if who.within(trap, TRAP_RANGE)]
    for trap in traps:
        trap.store["suspected"] = True
    if traps:
        tell("There are small holes in the floor ahead, too regular for mice.")
        rise(who, "A trap?", "#ffd840")
        sound("lock", who)
        advise("search", "Use Search, on the bar at the foot of the view, to find traps and hidden things nearby.", near_traps)

def danger_lies_ahead(who):
    """Advice on the latest danger is of no use far from it, or once a fight has begun."""
    danger, cells = vars["danger"]
    return bool(danger) and who.distance(danger) <= 2 * cells and who.doing != "fight"

def near_traps(who):
    return bool([p for p in near(who, 2 * TRAP_RANGE, "trap") if p.hidden])

def warn(who):
    """Call it each game minute. A hero walks far in that time, so near a trap it looks more often."""
    if hidden_traps(who, 3 * TRAP_RANGE):
        for ticks in range(1, MINUTE, 6):
            after(ticks, suspect_traps, who)
    warned = vars.get("warned", [])
    for label, cells, sign, advice in DANGERS:
        danger = None if label in warned else named(label)
        if danger and who.distance(danger) <= cells and not (danger.is_character and (danger.dead or danger.hidden)):
            vars["warned"] = warned + [label]
            tell(sign)
            vars["danger"] = [danger, cells]
            hint(advice, danger_lies_ahead)
            return
