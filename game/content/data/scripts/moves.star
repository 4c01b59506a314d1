"""Marked attacks. The ground is marked, the mark fills, and whoever is still on it is struck.

A character has those whose names are among its flags, and takes them in turn. combat.star carries them out.
"""

load("lib.star", "advise", "attackers")

RED, GREEN, YELLOW, BLUE = "#f03820", "#80e030", "#fff070", "#50a8ff"

def move(shape, size, reach, wind_up, sound, power = 100, colour = RED, **more):
    """Describes a marked attack.

    It begins when the foe is within `reach` cells, and lands `wind_up` ticks later, for a percentage `power` of a blow.
    A "circle" is round the attacker, unless it is `thrown`, which is how many circles fall on and about the foe.
    It may also take a percentage `share` of the victim's full health, so that no level makes it safe,
    and heal the attacker by what it `feeds`.
    It may have a `width`, a `dash` and a `knock` in cells, minutes of `poison`, a `burst` to show, an `element`,
    a sound for when it `lands`, a `rest` in ticks before the next, and a `missile` that flies along it and does the harm.
    """
    return dict(shape = shape, size = size, reach = reach, wind_up = wind_up, sound = sound, power = power, colour = colour, **more)

MOVES = {
    "lunge": move("line", 4, 3, 28, "snarl", 170, dash = 3.4, lands = "bite"),
    "spit": move("circle", 1, 4, 32, "hiss", 130, GREEN, thrown = 1, poison = 6, burst = "venom", lands = "spit"),
    "cleave": move("cone", 2.3, 1.2, 36, "heave", 160, knock = 0.7),
    "whirl": move("circle", 2, 1.2, 36, "rattle", 170, knock = 0.5),
    "flare": move("circle", 2.2, 1.2, 36, "kindle", 150, YELLOW, knock = 0.5, element = "fire", burst = "fireball", lands = "burst"),
    "charge": move("line", 6.5, 5, 30, "roar", 170, width = 1.4, dash = 5.5, knock = 1.2),
    "stamp": move("circle", 2.7, 1.5, 42, "heave", 190, knock = 1.4, burst = "stoneshot", lands = "slam"),
    "toll": move("circle", 2.7, 1.5, 42, "rattle", 170, BLUE, knock = 1.2, burst = "frostbolt", lands = "bell"),
    "eruption": move("circle", 1.3, 8, 40, "kindle", 50, YELLOW, share = 35, feeds = 50, rest = 65, thrown = 3, element = "fire", burst = "blast", lands = "burst"),
    "archer": move("line", 9, 7, 32, "draw", width = 0.75, missile = "arrow", lands = "bow", rest = 0),
    "frost": move("line", 8, 6, 28, "chant", colour = BLUE, width = 0.75, missile = "frostbolt", lands = "spell"),
    "fire": move("line", 9, 7, 26, "kindle", colour = YELLOW, width = 0.75, missile = "fireball", lands = "spell", rest = 50),
}

# The ticks from one marked attack to the next, in which plain blows are struck.
REST = 105

def next_move(who):
    """Returns the name of the marked attack that is due, or None."""
    names = [name for name in MOVES if who.has(name)]
    if not names or now() < who.store.get("move_at", 0):
        return None
    return names[who.store.get("moves", 0) % len(names)]

def mark(who, name, foe, ticks):
    """Marks the ground for an attack, and returns the spots at which it is aimed."""
    m = MOVES[name]
    who.store["moves"] = who.store.get("moves", 0) + 1
    who.store["move_at"] = now() + m.get("rest", REST)
    spots = [who.at if m["shape"] == "circle" and not m.get("thrown") else foe.at]
    dx, dy = pick([(2, 0), (0, 2), (2, 2), (2, -2)])
    spots += [foe.at.offset(dx * side, dy * side) for side in (1, -1)][:m.get("thrown", 1) - 1]
    for at in spots:
        zone(who, m["shape"], at, m["size"], ticks, m["colour"], m.get("width", 1))
    if "poison" in m:
        advise("venom", "A green ring is where venom is about to fall. Step out of it, or be poisoned.", faces_venom)
    return spots

def faces_venom(who):
    foes = [c for c in attackers(who, 12) if not c.dead]
    return any([foe.has(name) for foe in foes for name in MOVES if "poison" in MOVES[name]])
