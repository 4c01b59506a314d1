"""Spells and skills. Each is a prop that its owner knows, and uses like any other."""

load("combat.star", "look_round", "mend")
load("lib.star", "learn")
load("stats.star", "bonus")

def pay(spell, who):
    if who.doing == "cast":
        return False
    cost = max(spell.traits["mana"] - bonus(who, "discount"), 1)
    if who.stats["mana"] < cost:
        tell("You are too weary to cast %s." % spell.name.lower())
        return False
    who.stats["mana"] -= cost
    who.cancel()
    return True

def aim(self, who):
    """With an enemy in sight, a bolt needs no aiming. The present foe comes first."""
    for other in ([who.foe] if who.foe else []) + near(who, 8):
        if other.is_character and not other.dead and (other.hostile(who) or other.foe == who) and who.sees(other):
            cast_at(self, who, other)
            return
    request_target(self, "Cast %s at what?" % self.name.lower(), on = True, at = True)

def cast_at(self, who, target):
    if pay(self, who):
        who.face(target)
        if type(target) == "prop" and target.is_character and target != who:
            who.foe = target
        who.perform("cast", 20)
        who.queue("cast", [wait(11), signal(let_fly, self.traits["missile"], target), wait(6)])

def let_fly(who, missile, target):
    if target:
        who.store["fighting"] = target
        sound("spell", who)
        who.launch(missile, target)
        after(10, look_round, who)

bolt = handlers(use = aim, use_on = cast_at, use_at = cast_at)

def lay_on_hands(self, who):
    if pay(self, who):
        who.perform("cast", 20)
        who.set_state("Poisoned", 0)
        sound("chime", who)
        mend(who, self.traits["power"] + 2 * who.stats["lore"])

healing = handlers(use = lay_on_hands)

def study(self, who):
    sound("page", who)
    if who.knows(self.traits["teaches"]):
        tell("You have it by heart.")
    learn(who, self.traits["teaches"])

book = handlers(use = study)

def search(self, who):
    who.perform("work", 30)
    found = [thing for thing in near(who, 4) if thing.hidden and thing.traits.get("findable")]
    for thing in found:
        thing.hidden = False
        rise(thing, thing.name)
    tell("Your eye catches something." if found else "You find nothing hidden nearby.")

searching = handlers(use = search)
