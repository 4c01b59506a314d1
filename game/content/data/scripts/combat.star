"""Blows, missiles, wounds and what they teach."""

load("crime.star", "commit", "imprison")
load("lib.star", "advise", "between", "capital", "the")

BOW_RANGE = 7
GIVE_UP = 14  # cells between foes

# The damage of a missile, and the flag that makes a creature proof against it.
MISSILES = {
    "arrow": (5, None),
    "fireball": (11, "immune_heat"),
    "frostbolt": (7, "immune_cold"),
    "lightning": (18, None),
    "stoneshot": (9, None),
}

def worn_total(who, trait):
    total = 0
    for thing in who.contents:
        if thing.where == "worn":
            total += thing.traits.get(trait, 0)
    return total

def shoots(who):
    weapon = who.worn("weapon")
    return who.has("archer") or bool(weapon and weapon.traits.get("shoots"))

def engage(who, foe):
    if who.doing != "fight" or who.store.get("fighting") != foe:
        who.cancel("fight")
        who.store["fighting"] = foe
        who.interrupt("fight", close_in(who, foe), failed = lost_track)

def close_in(who, foe):
    return [go(foe, BOW_RANGE if shoots(who) else 1), signal(swing, foe)]

def lost_track(who, reason):
    if not who.is_hero:
        who.foe = None
        who.interrupt("fight", [wait(MINUTE)])

def swing(who, foe):
    if not foe or foe.dead:
        return
    who.face(foe)
    ready = max(0, who.store.get("ready_at", 0) - now())
    if ready:
        who.then([wait(ready)] + close_in(who, foe))
        return
    who.store["ready_at"] = now() + (28 if who.is_hero else 42)
    who.perform("shoot" if shoots(who) else "attack", 20)
    who.then([wait(11), signal(land, foe)])

def land(who, foe):
    if not foe or foe.dead:
        return
    if shoots(who):
        sound("bow", who)
        who.launch("arrow", foe)
    elif who.within(foe, 1.5) and chance(85):
        sound("hit", foe)
        might = who.stats["might"] + worn_total(who, "damage")
        wound(foe, between(might * 2 // 3, might) - armour_of(foe), who)
        if who.has("venomous") and not foe.has("immune_poison") and chance(35):
            foe.stats["poison"] = 4
    else:
        sound("swing", who)
        rise(foe, "miss")
    if who.is_hero and not foe.dead:
        who.then([wait(9)] + close_in(who, foe))
    elif not who.is_hero:
        who.then([wait(14)])

def armour_of(who):
    return who.stats["armour"] + worn_total(who, "armour")

def struck(self, who, kind):
    damage, proof = MISSILES[kind]
    if who and self != who.store.get("fighting") and not (self.foe == who or who.foe == self or self.hostile(who)):
        return  # a stray shot spares bystanders
    if proof and self.has(proof):
        rise(self, "immune")
        provoke(self, who)
        return
    if who and kind == "arrow":
        damage += who.stats["might"] // 2 + worn_total(who, "damage") - armour_of(self)
    elif who:
        damage += who.stats["lore"]
    if kind in ("frostbolt", "stoneshot"):
        self.store["ready_at"] = now() + 70
    sound("hit" if kind == "arrow" else "burst", self)
    wound(self, between(damage * 3 // 4, damage), who)

def wound(victim, damage, by = None):
    if victim.dead:
        return
    if victim.has("warded"):
        rise(victim, "warded")
        provoke(victim, by)
        return
    damage = max(damage, 1)
    victim.stats["health"] = max(0, victim.stats["health"] - damage)
    rise(victim, "-%d" % damage)
    if victim.is_hero:
        wake()
        victim.cancel("sleep")
        advise("fight", "Click on an enemy, or press {attack}, to fight. You keep at it until one of you falls.")
        if 3 * victim.stats["health"] < victim.stats["max_health"]:
            advise("wounds", "You are badly hurt. Press {spell1} to eat or drink, or run.")
    provoke(victim, by)
    if victim.stats["health"] == 0:
        fall(victim, by)
    elif victim.action == "stand":
        victim.perform("hurt", 8)

def provoke(victim, by):
    if not by or by == victim or victim.is_hero:
        return
    if by.is_hero and victim.protected and victim.foe != by:
        commit(by, 25, "Help! Murder!")
    victim.foe = by

def fall(victim, by):
    if victim.is_hero and by and by.has("watch"):
        imprison(victim)
    elif victim.has("needed"):
        # The story cannot go on without them, so they are only ever winded.
        victim.stats["health"] = 1
        victim.cancel("fight")
        victim.interrupt("fight", [act("die", 5 * MINUTE)])
        if by:
            by.cancel("fight")
    else:
        if by and by.is_hero and victim.protected:
            commit(by, 100, "Murderer!")
        victim.kill()
        sound("fall", victim)
        if victim.is_hero:
            end_game("death", "The mountain will wake, and there will be nobody to stop it.")
        elif by and by.is_hero:
            tell("%s falls." % capital(the(victim)))
            gain(by, victim.stats["worth"])
            advise("loot", "Click on the fallen to search them.")

def gain(who, points):
    """Gives experience, and any levels that it earns."""
    who.stats["experience"] += points
    while who.stats["experience"] >= who.stats["next_level_at"]:
        who.stats["last_level_at"] = who.stats["next_level_at"]
        who.stats["next_level_at"] += 40 * (who.stats["level"] + 1)
        for stat, step in [("level", 1), ("might", 1), ("lore", 1), ("max_health", 8), ("max_mana", 4)]:
            who.stats[stat] += step
        who.stats["health"], who.stats["mana"] = who.stats["max_health"], who.stats["max_mana"]
        rise(who, "Level %d" % who.stats["level"])
        tell("You have reached level %d." % who.stats["level"])
        sound("fanfare", who)

def turn(self, enemy):
    """Chooses between running, a spell and a blow."""
    if enemy.dead or enemy.level != self.level or self.distance(enemy) > GIVE_UP:
        self.foe = None
    elif afraid(self):
        self.interrupt("fight", [flee(enemy, 7), wait(10), signal(calm_down)])
    elif self.has("casts") and self.sees(enemy) and self.distance(enemy) > 2 and chance(60):
        self.interrupt("fight", [act("cast", 18, enemy), signal(hurl, enemy), wait(35)])
    else:
        engage(self, enemy)

def afraid(self):
    if self.has("timid") or self.behaviour == "neutral" and not self.has("brave"):
        return True
    return self.behaviour == "chaotic" and not self.has("brave") and 4 * self.stats["health"] < self.stats["max_health"]

def calm_down(who):
    if chance(50):
        who.foe = None

def hurl(who, enemy):
    if enemy:
        who.store["fighting"] = enemy
        sound("spell", who)
        who.launch("frostbolt" if who.has("immune_cold") else "fireball", enemy)
