"""Small helpers that every module may use."""

def the(thing):
    """Returns "the rolling pin" for a thing or a beast, and a person's own name."""
    if thing.is_character and not thing.is_monster:
        return thing.name
    return "the " + thing.name.lower()

def capital(text):
    return text[:1].upper() + text[1:]

def counted(thing):
    """Returns "the loaf", or "3 loaves"."""
    if thing.count == 1:
        return the(thing)
    return "%d %s" % (thing.count, thing.traits.get("plural", thing.name.lower() + "s"))

def coins(n):
    return "1 coin" if n == 1 else "%d coins" % n

def between(low, high):
    return low + random(high - low + 1)

def today():
    return now() // DAY

def is_night():
    return hour_of_day() >= 21 or hour_of_day() < 5

def give(who, kind, count = 1):
    """Makes something for a character. What they cannot hold falls at their feet."""
    thing = create(kind, who.at, count)
    return thing.put_in(who) or thing

def spend(who, kind, count = 1):
    """Takes a number of things from all of a character's stacks, or none if there are too few."""
    if who.total(kind) < count:
        return False
    while count > 0:
        stack = who.find(kind)
        taken = min(count, stack.count)
        stack.destroy(taken)
        count -= taken
    return True

def transform(thing, kind):
    """Turns one of a stack into something else, in the same place."""
    place = thing.at if thing.where == "map" else None
    bearer = thing.bearer
    if place == None and not bearer:
        place = thing.at
    thing.destroy(1)
    return create(kind, place) if place != None else give(bearer, kind)

def people_near(centre, cells):
    """Returns the living townsfolk, nearest first, without the hero."""
    return [c for c in near(centre, cells) if c.is_character and not (c.dead or c.is_hero or c.is_monster)]

def asleep(who):
    return who.doing == "sleep" and who.action == "die"

def heard(who):
    """Reports whether the hero is close enough for small talk to be worth making."""
    return who.level == hero().level and who.distance(hero()) <= 9

def remark(who, lines, percent = 100):
    if chance(percent) and heard(who):
        bark(who, pick(lines))

def heal(who, points):
    gained = min(points, who.stats["max_health"] - who.stats["health"])
    who.stats["health"] += gained
    return gained

def attackers(who, cells):
    """Returns those nearby who are out to get a character, nearest first."""
    return [c for c in near(who, cells) if c.is_character and c.enemy == who]

def advise(topic, text, holds = None):
    """Gives a hint, once. It is withdrawn when holds(hero) is no longer true."""
    if not vars.get("hint_" + topic):
        vars["hint_" + topic] = True
        hint(text, holds)

def learn(who, kind):
    if not who.knows(kind):
        tell("You have learnt %s." % create(kind, who).name.lower())
        sound("chime", who)
        if traits(kind).get("mana"):
            advise("spells", "Spells are on the bar at the foot of the view. Press a number to cast one; a bolt finds the nearest enemy by itself.{gamepad}Spells are on the bar at the foot of the view. Press the button on one to cast it, or {B} for them all; a bolt finds the nearest enemy by itself.")
