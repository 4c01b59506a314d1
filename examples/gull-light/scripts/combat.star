"""Fighting. The hero shoots if they carry a thing with the trait "shoots", or else strikes if they have any "damage".

What someone wears adds its traits "damage" and "armour" to their stats of those names.
"""

load("texts.star", "DEFEAT", "DEFEAT_TITLE", "NO_WEAPON")

def total(who, name):
    figure = who.stats[name]
    for thing in who.contents:
        if thing.where == "worn":
            figure += thing.traits.get(name, 0)
    return figure

def show_totals(who):
    """Call this when what someone wears may have changed. The panels show total_NAME in place of the stat NAME."""
    for name in ["damage", "armour"]:
        if total(who, name) != who.stats[name] or who.stats["total_" + name]:
            who.stats["total_" + name] = total(who, name)

def missile_of(who):
    for thing in who.contents:
        if thing.traits.get("shoots"):
            return thing.traits["shoots"]
    return None

def fight(who, foe):
    if not missile_of(who) and not total(who, "damage"):
        tell(NO_WEAPON)
    elif who.doing != "fight":
        who.foe = foe  # which shows its health at the top of the view
        who.interrupt("fight", [signal(next_blow, foe)])

def next_blow(who, foe):
    if not foe or foe.dead:
        return
    if missile_of(who):
        blow = [go(foe, 5), act("shoot", 12, facing = foe), signal(let_fly, foe)]
    else:
        blow = [go(foe, 0.5), act("attack", 12, facing = foe), signal(strike, foe)]
    who.then(blow + [wait(12), signal(next_blow, foe)])

def let_fly(who, foe):
    if foe and not foe.dead and missile_of(who):
        sound("throw", who)
        who.launch(missile_of(who), foe)

def lunge(monster, foe):
    """A monster threatens before it strikes, so there is time to step away."""
    monster.interrupt("fight", [go(foe, 0.5), act("threaten", 22), signal(strike, foe), act("attack", 8), wait(15)])

def strike(who, foe):
    if foe and not foe.dead and who.within(foe, 1):
        hit(foe, who, total(who, "damage"))

def hit(victim, attacker, damage):
    damage = max(min(damage, 1), damage - total(victim, "armour"))  # armour never stops a blow altogether
    victim.stats["health"] = max(0, victim.stats["health"] - damage)
    victim.flash("#ffffff", 4)
    rise(victim, "-%d" % damage)
    sound("hurt" if victim.is_hero else "hit", victim)
    if victim.is_hero:
        shake(5, 2)
    elif attacker:
        victim.foe = attacker
    if victim.stats["health"] == 0:
        victim.kill()
        if victim.is_hero:
            end_game(DEFEAT_TITLE, DEFEAT % victim.name)
