"""The hero's calling, and the perk that each new level brings. Both are skills, whose traits in skills.toml say what they do."""

load("lib.star", "advise", "attackers", "give", "learn")
load("stats.star", "reckon")

CALLINGS = ["pikeman", "poacher_born", "fire_pupil"]

# Each level offers the first perk that is not yet known from each of these lines.
LINES = [
    ["heavy_hand", "quick_hands", "second_wind", "finisher", "heavier_hand"],
    ["light_feet", "hardy", "keen_eye", "thick_hide", "iron_stomach"],
    ["deep_well", "hot_head", "fireproof", "thrift", "clear_head"],
]

# The stats to which a calling or a perk adds, once.
GROWS = ["max_health", "max_mana", "lore"]

def take_up(who, kind):
    gifts = traits(kind)
    create(kind, who)
    tell("%s: %s" % (name_of(kind), gifts["about"]))
    sound("chime", who)
    for stat in GROWS:
        who.stats[stat] += gifts.get(stat, 0)
    who.stats["health"] += gifts.get("max_health", 0)
    who.stats["mana"] += gifts.get("max_mana", 0)
    if "teaches" in gifts:
        learn(who, gifts["teaches"])
    if "gives" in gifts:
        give(who, gifts["gives"])
        hint("The %s is in your pack. Press {inventory}, and choose it to take it up." % name_of(gifts["gives"]).lower())
    reckon(who)

def ask_calling(who, opening = "", speaker = None):
    """Returns whether a calling was chosen just now."""
    lives = ["%s. %s" % (name_of(kind), traits(kind)["about"]) for kind in CALLINGS]
    text = "\n\n".join([opening + "Nobody is born a sapper. What were you, before the spade?"] + lives)
    return choose(who, text, CALLINGS, [name_of(kind) for kind in CALLINGS], speaker)

def has_calling(who):
    return any([who.knows(kind) for kind in CALLINGS])

def choose(who, text, kinds, choices, speaker = None):
    answer = ask(text, choices, speaker = speaker)
    if answer == None:
        who.store["ask_at"] = now() + 30 * MINUTE
        advise("later", "You will be asked again later.")
    else:
        take_up(who, kinds[answer])
    return answer != None

def at_leisure(who):
    """Nobody is asked in a fight, or on the move."""
    if in_scene() or who.doing or who.action != "stand" or now() < who.store.get("calm_at", 0):
        return False
    return not attackers(who, 12)

def offer_choices(who):
    """Asks for each choice that is owed, however it came to be. A calling that was put off is left to Brandt, unless the hero has gone on without it."""
    level = who.stats["level"]
    if who.store.get("chosen_to") == level or now() < who.store.get("ask_at", 0):
        return
    if level == 1 and who.level == "alder-cross" and not vars.get("briefed") or not at_leisure(who):
        return
    if not has_calling(who) and not ask_calling(who):
        return
    for owed in range(2 + len([kind for line in LINES for kind in line if who.knows(kind)]), level + 1):
        unknown = [[kind for kind in line if not who.knows(kind)] for line in LINES]
        kinds = [line[0] for line in unknown if line]
        choices = ["%s: %s" % (name_of(kind), traits(kind)["about"]) for kind in kinds]
        if kinds and not choose(who, "Level %d. What has all this taught you?" % owed, kinds, choices):
            return
    who.store["chosen_to"] = level
