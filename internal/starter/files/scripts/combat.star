"""A fight is a job: walk up, swing, land the blow, and go round again."""

def fight(who, foe):
    if who.doing != "fight":
        who.interrupt("fight", bout(foe))

def bout(foe):
    return [go(foe), act("attack", 20, facing = foe), signal(land, foe)]

def land(who, foe):
    if not foe or foe.dead:
        return
    if who.within(foe, 1.5):
        weapon = who.worn("weapon")
        wound(foe, 1 + random(who.stats["might"]) + (weapon.traits.get("damage", 0) if weapon else 0))
    if who.is_hero and not foe.dead:
        who.then([wait(8)] + bout(foe))
    elif not who.is_hero:
        who.then([wait(20)])  # then its next turn decides

def wound(victim, damage):
    victim.stats["health"] = max(0, victim.stats["health"] - damage)
    rise(victim, "-%d" % damage)
    sound("hit", victim)
    if victim.stats["health"] == 0:
        victim.kill()
        if victim.is_hero:
            end_game("death", "Bram will have to learn to whistle.")
