"""Blows, missiles, wounds and what they teach. The attacks that can be dodged are described in moves.star."""

load("alarm.star", "see_blow", "see_death")
load("crime.star", "commit", "imprison")
load("lib.star", "advise", "attackers", "between", "capital", "heal", "the")
load("moves.star", "MOVES", "mark", "next_move")
load("stats.star", "armour_of", "blow_range", "bonus", "reckon", "shoots")

BOW_RANGE = 7
GIVE_UP = 14  # cells between foes
ANSWER_RANGE = 3  # cells from which the hero hits back unbidden

# In ticks.
HERO_STROKE, STROKE = 26, 44  # from one plain blow to the next
STRIKE = 11  # from the start of a swing to its landing
RELEASE = 3  # from the end of a wind-up to its landing
OPENING = 55  # for which a dodged attacker is off balance
CALM = 110  # after the last blow, before the hero mends or is asked anything

JAB = 60  # percent of a full blow that an enemy's plain one does to the hero, who cannot see it coming
TELLING = 10  # percent of the hero's blows that do half as much again

# What the hero suffers, in percent; the length of a wind-up, in percent; the least ticks between
# the starts of two attacks on the hero; the health that comes back in each calm minute; and the
# cells a second at which guards give chase, where the hero makes 3.9.
DIFFICULTIES = {
    "easy": dict(harm = 60, wind_up = 135, gap = 34, mends = 2, chase = 3.4),
    "normal": dict(harm = 100, wind_up = 100, gap = 22, mends = 1, chase = 4.6),
    "hard": dict(harm = 150, wind_up = 85, gap = 8, mends = 0, chase = 5),
}

# The colours of numbers and states.
INKS = {
    "blow": "#ffffff", "telling": "#ffd840", "taken": "#ff6858", "fire": "#ff9830", "frost": "#88d0ff", "storm": "#d8b8ff",
    "poison": "#90e040", "good": "#78f0a0", "nothing": "#c8c8c8",
}

# The element of a missile, and the flag that makes a creature proof against it. A spell's power is in its traits.
MISSILES = {
    "arrow": ("blow", None),
    "fireball": ("fire", "immune_heat"),
    "frostbolt": ("frost", "immune_cold"),
    "lightning": ("storm", None),
    "stoneshot": ("blow", None),
}

def announce_blow(victim, by):
    """Every blow passes through here, before the victim falls. by is None for poison and traps."""
    if by and by.is_hero and victim.protected and victim.foe != by and victim != by:
        commit(by, 25, "Help! Murder!")
    see_blow(victim, by)

def announce_death(victim, by):
    """Every killing passes through here, while the victim still stands. by may be None."""
    if by and by.is_hero and victim.protected and victim != by:
        commit(by, 100, "Murderer!")
    see_death(victim, by)

def rule(name):
    return DIFFICULTIES[difficulty()][name]

# Attacking

def engage(who, foe):
    if who.doing != "fight" or who.store.get("fighting") != foe:
        who.cancel("fight")
        who.store["fighting"] = foe
        if who.is_hero:
            who.foe = foe
        who.interrupt("fight", close_in(who, foe), failed = lost_track)

def give_chase(who, foe):
    """A character who gives chase runs, and does not forget a foe who is out of sight."""
    who.foe, who.store["chasing"] = foe, True
    if not who.state("Chilled"):
        who.speed = rule("chase")

def runs_down(who, foe):
    """Marked ground is no threat to one who is running by."""
    return who.store.get("chasing") and foe.action == "walk" and not shoots(who)

def close_in(who, foe):
    name = foe.is_hero and not runs_down(who, foe) and next_move(who)
    return [go(foe, MOVES[name]["reach"] if name else BOW_RANGE if shoots(who) else 1), signal(swing, foe)]

def lost_track(who, reason):
    if not who.is_hero:
        who.foe = None
        who.interrupt("fight", [wait(MINUTE)])

def swing(who, foe):
    """Attacks as soon as the attacker is ready. Those who set upon the hero take turns."""
    if not foe or foe.dead:
        return
    who.face(foe)
    ready = max(who.store.get("ready_at", 0), foe.store.get("beset_until", 0)) - now()
    if ready > 0:
        who.then([wait(ready)] + close_in(who, foe))
        return
    name = foe.is_hero and not runs_down(who, foe) and next_move(who)
    if foe.is_hero:
        foe.store["beset_until"] = now() + rule("gap")
    if name:
        wind_up(who, name, foe)
        return
    stroke = HERO_STROKE * 100 // (100 + bonus(who, "haste")) if who.is_hero else STROKE
    who.store["ready_at"] = now() + (stroke * 2 if who.state("Chilled") else stroke)
    who.perform("shoot" if shoots(who) else "attack", 20)
    if runs_down(who, foe):
        who.push(foe, 1.3, STRIKE)
    who.then([wait(STRIKE), signal(land, foe)])

def land(who, foe):
    if not foe or foe.dead:
        return
    if shoots(who):
        sound("bow", who)
        who.launch("arrow", foe)
    elif who.within(foe, 1.5):
        least, most = blow_range(who)
        damage = between(least, most)
        sweep(who, foe, damage)
        strike(who, foe, damage * JAB // 100 if foe.is_hero else damage)
        if who.is_hero:
            restore(who, bonus(who, "siphon"))
    else:
        sound("swing", who)
        rise(foe, "miss", INKS["nothing"])
    if not who.is_hero:
        who.then([wait(14)])
    elif not foe.dead and who.doing == "fight":
        who.then([wait(6)] + close_in(who, foe))

def sweep(who, foe, damage):
    share = bonus(who, "sweep") if who.is_hero else 0
    for other in attackers(who, 1.8) if share else []:
        if other != foe and not other.protected and who.within(other, 1.5):
            strike(who, other, damage * share // 100)

def strike(who, victim, damage, element = "blow", knock = 0.2):
    """Lands a weapon or a spell: openings and perks count, and then armour, which stops only what is solid."""
    percent = 100
    if who and who.is_hero:
        if victim.state("Off balance"):
            percent += 100 + bonus(who, "riposte")
            victim.set_state("Off balance", 0)
        elif chance(TELLING + bonus(who, "keenness")):
            percent += 50
        if 3 * victim.stats["health"] < victim.stats["max_health"]:
            damage += bonus(who, "finish")
    damage = damage * percent // 100
    if element == "blow":
        damage -= armour_of(victim)
    else:
        damage = damage * (100 - bonus(victim, "warding")) // 100
    if percent > 100:
        element, knock = "telling", 0.6
    if knock >= 0.5 and (victim.is_hero or who and who.is_hero):
        shake(5, 2)
    sound(sound_of(victim, element), victim)
    wound(victim, damage, who, element, knock)

def sound_of(victim, element):
    if victim.has("warded"):
        return "clang"
    if element != "blow":
        return "crunch" if element == "telling" else "burst"
    return "hurt" if victim.is_hero else "clatter" if victim.has("bony") else "clang" if armour_of(victim) > 1 else "hit"

# Marked attacks

def wind_up(who, name, foe):
    m = MOVES[name]
    ticks = m["wind_up"] * rule("wind_up") // 100
    if who.state("Chilled"):
        ticks = ticks * 3 // 2
    spots = mark(who, name, foe, ticks)
    who.store["ready_at"] = now() + ticks + STROKE // 2
    who.store["lands_at"] = now() + ticks
    sound(m["sound"], who)
    slow, fast = ("aim", "loose") if name == "archer" else ("chant", "release") if who.has("casts") else ("wind_up", "strike")
    who.perform(slow, ticks - RELEASE + 1)
    who.then([wait(ticks - RELEASE), signal(begin_stroke, fast), wait(RELEASE), signal(unleash, name, foe, spots)])
    advise("dodge", "Marked ground is about to be struck. Click outside it, or walk off it, and your next blow counts double.{gamepad}Marked ground is about to be struck. Walk off it, and your next blow counts double.", beset)

def begin_stroke(who, pose):
    who.perform(pose, 14)

def unleash(who, name, foe, spots):
    m = MOVES[name]
    sound(m.get("lands", "whoosh"), who)
    who.then([wait(12)])
    caught = [c for c in in_zones(who) if (c == foe or who.hostile(c)) and who.within(c, GIVE_UP)]
    if foe and not foe.dead and foe not in caught and who.distance(foe) <= m["reach"] + 6:
        dodged(who, foe)
        after(15 if "missile" in m else 1, answer, foe, who)  # A shot must have gone by before the hero steps back.
    if "missile" in m:
        who.store["fighting"] = foe
        who.launch(m["missile"], spots[0])
        return
    for at in spots if "burst" in m else []:
        burst(m["burst"], at)
    if "dash" in m:
        who.push(spots[0], m["dash"], 6)
    for victim in caught:
        least, most = blow_range(who)
        if "poison" in m:
            poison(victim, m["poison"])
        damage = between(least, most) * m["power"] // 100 + victim.stats["max_health"] * m.get("share", 0) // 100
        strike(who, victim, damage, m.get("element", "blow"), m.get("knock", 0.3))
        if victim == foe:
            mend(who, m.get("feeds", 0) * rule("harm") // 100)

def dodged(who, foe):
    rise(foe, "Dodged", INKS["good"])
    sound("dodge", foe)
    who.set_state("Off balance", OPENING, INKS["telling"])
    who.flash("#d0c060", OPENING)
    who.store["ready_at"] = now() + OPENING
    who.then([wait(OPENING - 12)])
    mend(foe, bonus(foe, "dodge_heals"))

def hurl(who, enemy):
    """Casts a bolt that is not marked, as at someone other than the hero."""
    if enemy:
        who.store["fighting"] = enemy
        sound("spell", who)
        who.launch("frostbolt" if who.has("immune_cold") else "fireball", enemy)

def struck(self, who, kind):
    element, proof = MISSILES[kind]
    if who and self != who.store.get("fighting") and not (self.foe == who or who.foe == self or self.hostile(who)):
        return  # a stray shot spares bystanders
    if proof and self.has(proof):
        rise(self, "immune", INKS["nothing"])
        announce_blow(self, who)
        provoke(self, who)
        return
    if kind == "arrow":
        least, most = blow_range(who) if who else (3, 5)
    else:
        most = traits(kind)["power"] + (who.stats["lore"] + bonus(who, "spell_power") if who else 0)
        least = most * 3 // 4
    if kind == "frostbolt" and not self.has("warded"):
        chill(self, 50 if self.is_hero else 165)
    elif kind == "stoneshot" and not self.has("warded"):
        stun(self, 66)
    strike(who, self, between(least, most), element)

# Suffering

def wound(victim, damage, by = None, element = "blow", knock = 0.2):
    if victim.dead or victim.is_hero and in_scene():  # where there is no dodging
        return
    if victim.has("warded"):
        rise(victim, "warded", INKS["nothing"])
        provoke(victim, by)
        return
    if victim.is_hero:
        damage = (damage * rule("harm") + 50) // 100
    damage = max(damage, 1)
    victim.stats["health"] = max(0, victim.stats["health"] - damage)
    rise(victim, "%d!" % damage if element == "telling" else "-%d" % damage if victim.is_hero else str(damage),
         INKS["taken" if victim.is_hero and element != "poison" else element], large = True)
    if victim.is_hero or by and by.is_hero:
        hero().store["calm_at"] = now() + CALM
    if victim.is_hero:
        alarm(victim, by)
    announce_blow(victim, by)
    provoke(victim, by)
    victim.flash("#70e050" if element == "poison" else "#ff6050" if victim.is_hero else "#ffffff", 12 if element == "poison" else 5)
    if element != "poison":
        reel(victim, by, knock)
    if victim.stats["health"] == 0:
        fall(victim, by)
    elif victim.is_hero and by:
        look_round(victim)
        answer(victim, by)

def alarm(who, by):
    wake()
    who.cancel("sleep")
    if by and by != who:
        advise("fight", "Click on an enemy, or press {attack}, to fight. You keep at it until one of you falls.{gamepad}Press {attack} to fight the nearest enemy. You keep at it until one of you falls.", beset)
    if badly_hurt(who):
        advise("wounds", "You are badly hurt. Press {spell1} to eat or drink, or run.", badly_hurt)

def beset(who):
    return bool(attackers(who, GIVE_UP))

def badly_hurt(who):
    return 3 * who.stats["health"] < who.stats["max_health"]

def poisoned(who):
    return who.state("Poisoned") > 0

def reel(victim, by, knock):
    """Shows a blow. It never stops a hero who is walking, nor an attack that has begun."""
    felled = victim.stats["health"] == 0
    if not felled:
        if now() < victim.store.get("lands_at", 0) + 8 or victim.is_hero and victim.action == "walk":
            return
        if victim.action in ("stand", "walk"):
            victim.perform("hurt", 8)
        if victim.action == "hurt" and not victim.is_hero and not victim.state("Stunned"):
            pause(victim, 8)
    if by and by != victim:
        victim.push_back(by, knock + 0.3 if felled else knock, 5)

def pause(who, ticks):
    """Breaks off whatever attack a character is making."""
    who.cancel("fight")
    clear_zones(who)
    who.store["lands_at"] = None
    who.interrupt("fight", [act("hurt", 8), wait(ticks - 8)])

def stun(who, ticks):
    who.set_state("Stunned", ticks, INKS["storm"])
    pause(who, ticks)

def chill(who, ticks):
    """Slows a character's blows, and the steps of anyone but the hero, who must still be able to dodge."""
    if not who.is_hero:
        who.speed = None
        who.speed *= 0.6
    who.tint = "#6088e0"
    who.set_state("Chilled", ticks, INKS["frost"])
    after(ticks + 1, thaw, who)

def thaw(who):
    if who and not who.state("Chilled"):
        who.tint, who.speed = None, None

def poison(who, minutes):
    if not who.has("immune_poison") and not bonus(who, "antidote"):
        who.set_state("Poisoned", minutes * MINUTE, INKS["poison"])
        advise("poison", "You are poisoned, and lose health until the green bar runs out. A healing draught cures it.", poisoned)

def mend(who, points):
    gained = heal(who, points)
    if gained:
        rise(who, "+%d" % gained, INKS["good"], large = True)

def restore(who, mana):
    who.stats["mana"] = min(who.stats["mana"] + mana, who.stats["max_mana"])

def answer(who, foe):
    """An idle hero hits back, but never commits a crime that way, nor wastes blows on a ward."""
    if who.doing not in ("", "sit") or who.action == "walk" or not foe or foe == who or foe.dead or foe.protected or foe.has("warded"):
        return
    # A hero who has just stepped off marked ground must not be led back on to it.
    threatened = [c for c in attackers(who, 9) if c.store.get("lands_at", 0) > now()]
    if who.within(foe, BOW_RANGE if shoots(who) else 1 if threatened else ANSWER_RANGE):
        who.cancel()
        engage(who, foe)

def provoke(victim, by):
    if by and by != victim and not victim.is_hero:
        victim.foe = by

def fall(victim, by):
    if victim.is_hero and by and by.has("watch"):
        imprison(victim)
    elif victim.has("needed"):
        # The story cannot go on without them, so they are only ever winded.
        victim.stats["health"] = 1
        clear_zones(victim)
        victim.cancel("fight")
        victim.interrupt("fight", [act("die", 5 * MINUTE)])
        if by:
            by.cancel("fight")
    else:
        announce_death(victim, by)
        victim.kill()
        sound("bones" if victim.has("bony") else "fall", victim)
        if victim.is_hero:
            end_game("death", "The mountain will wake, and there will be nobody to stop it.")
        elif by and by.is_hero:
            tell("%s falls." % capital(the(victim)))
            mend(by, bonus(by, "kill_heals"))
            gain(by, victim.stats["worth"])
            advise("loot", "Click on the fallen to search them.{gamepad}Stand by the fallen, and press {use} to search them.", unsearched)
            after(10, look_round, by)

def look_round(who):
    """An idle hero turns on an enemy who is at hand, and on the same one as before if possible."""
    for other in sorted(attackers(who, 2), key = lambda other: other != who.foe):
        answer(who, other)

def unsearched(who):
    fallen = [c for c in near(who, 10) if c.dead]
    return any([c.contents for c in fallen]) and not any([has_window(c) for c in fallen])

def upkeep(who):
    """Does a minute's poisoning and mending. Returns whether the character is well enough to heal."""
    if who.stats["poison"]:  # as saves of the first release count it
        poison(who, who.stats["poison"])
        who.stats["poison"] = None
    sick = poisoned(who)
    if sick:
        wound(who, 1, None, "poison")
    if who.store.get("chasing") and not who.enemy:
        who.store["chasing"], who.speed = None, None
    if who.is_hero and not who.dead:
        if "most_damage" not in who.stats:  # in a new game, or a save of the first release
            reckon(who)
        if who.stats["mana"] < who.stats["max_mana"]:
            restore(who, bonus(who, "mana_return"))
        if who.foe and who.doing != "fight" and who.foe.enemy != who:
            who.foe = None
        if not sick and now() >= who.store.get("calm_at", 0):
            heal(who, rule("mends"))
    return not sick

def gain(who, points):
    """Gives experience, and any levels that it earns. perks.star offers what else they bring."""
    who.stats["experience"] += points
    while who.stats["experience"] >= who.stats["next_level_at"]:
        who.stats["last_level_at"] = who.stats["next_level_at"]
        who.stats["next_level_at"] += 40 * (who.stats["level"] + 1)
        for stat, step in [("level", 1), ("might", 1), ("lore", 1), ("max_health", 8), ("max_mana", 4)]:
            who.stats[stat] += step
        who.stats["health"], who.stats["mana"] = who.stats["max_health"], who.stats["max_mana"]
        reckon(who)
        rise(who, "Level %d" % who.stats["level"], INKS["telling"], large = True)
        tell("You have reached level %d. Stand a moment in peace, and choose what you have learnt." % who.stats["level"])
        sound("fanfare", who)

# Choosing

def turn(self, enemy):
    """Chooses between running, a spell and a blow."""
    if enemy.dead or enemy.level != self.level or self.distance(enemy) > GIVE_UP:
        self.foe = None
    elif afraid(self):
        self.interrupt("fight", [flee(enemy, 7), wait(10), signal(calm_down)])
    elif not self.has("casts") or not self.sees(enemy) or self.distance(enemy) <= 2 or enemy.is_hero and next_move(self):
        engage(self, enemy)
    elif enemy.is_hero:
        self.interrupt("fight", [act("stand", 10, enemy)])  # A caster keeps its distance until the next spell is due.
    else:
        self.interrupt("fight", [act("cast", 18, enemy), signal(hurl, enemy), wait(35)])

def afraid(self):
    if self.has("timid") or self.behaviour == "neutral" and not self.has("brave"):
        return True
    return self.behaviour == "chaotic" and not self.has("brave") and 4 * self.stats["health"] < self.stats["max_health"]

def calm_down(who):
    if chance(50):
        who.foe = None
