"""Nell shoots pebbles. A crab raises its claws before it pinches, so there is time to step away."""

def shoot(who, foe):
    if who.doing != "fight":
        who.interrupt("fight", volley(foe))

def volley(foe):
    return [go(foe, 5), act("shoot", 12, facing = foe), signal(let_fly, foe)]

def let_fly(who, foe):
    if foe and not foe.dead:
        sound("throw", who)
        who.launch("pebble", foe)
        who.then([wait(12), signal(again, foe)])

def again(who, foe):
    if foe and not foe.dead:
        who.then(volley(foe))

def pinch(crab, foe):
    crab.interrupt("fight", [go(foe), act("threaten", 22), signal(snap, foe), act("attack", 8), wait(15)])

def snap(crab, foe):
    if crab.within(foe, 1):
        hit(foe, crab.stats["pinch"], "pinch")

def hit(victim, damage, noise):
    victim.stats["health"] = max(0, victim.stats["health"] - damage)
    victim.flash("#ffffff", 4)
    rise(victim, "-%d" % damage)
    sound(noise, victim)
    if victim.is_hero:
        shake(5, 2)
    if victim.stats["health"] == 0:
        victim.kill()
        if victim.is_hero:
            end_game("Pinched", "Nell limps home. The Petrel rides out the night at anchor.")
