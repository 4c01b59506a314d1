"""What people do where their schedules send them. Each function queues one job."""

load("alarm.star", "corpses_near")
load("lib.star", "between", "people_near", "remark")
load("music.star", "perform_tune")
load("news.star", "gossip")

def minutes(low, high):
    return between(low * MINUTE, high * MINUTE)

def work_at(thing, ticks):
    return [reserve(thing), go(thing), act("work", ticks, thing), release(thing)]

def free(place, cells, kinds):
    return [thing for thing in near(place, cells) if thing.kind in kinds and not thing.reserver and not thing.hidden]

def stand(who, place):
    who.queue("stand", [go(place, 0), signal(face_as, place), wait(minutes(5, 12))])

def face_as(who, place):
    who.facing = place.facing

def stroll(who, place):
    """Wanders, and now and then stops a neighbour for a word."""
    others = [p for p in people_near(who, 5) if p != who and p.doing == "stroll"]
    if others and chance(25) and not corpses_near(who):
        other = others[0]
        together("gossip", {
            who: [go(other, 1.5), meet(other, "word"), act("stand", MINUTE, other), signal(chat, gossip(GOSSIP)), wait(4 * MINUTE)],
            other: [meet(who, "word"), act("stand", 3 * MINUTE, who), signal(chat, REPLIES), wait(2 * MINUTE)],
        })
    else:
        who.queue("stroll", [roam(place, 4), wait(minutes(2, 6))])

GOSSIP = ["Did you feel the ground last night?", "The well tastes of iron again.", "Wolves, this near the fold!", "Bread is up a coin."]
REPLIES = ["You don't say.", "It bodes no good.", "So I heard.", "Hush, now."]

def chat(who, lines):
    if not corpses_near(who):
        remark(who, lines)

def toil(who, place):
    who.queue("toil", [roam(place, 2), act("work", minutes(4, 8)), wait(minutes(1, 2))])

def ply(who, place):
    """Works on the spot, as an angler or a woodcutter does."""
    who.queue("toil", [go(place, 0), signal(face_as, place), act("work", minutes(4, 8)), wait(minutes(2, 5))])

def sit(who, place):
    seats = free(place, 6, ("bench", "stool", "chair"))
    if not seats:
        who.queue("stand", [roam(place, 2), wait(minutes(5, 10))])
        return
    seat = pick(seats[:6])
    who.queue("sit", [reserve(seat, 1), go(seat), rest(seat, "sit", minutes(30, 60))], failed = shrug)

def shrug(who, reason):
    who.queue("stand", [wait(minutes(1, 3))])

def sleep(who, place):
    beds = [place] if place.kind == "bed" else free(place, 9, ("bed",))
    if beds:
        who.queue("sleep", [reserve(beds[0], 1), go(beds[0]), rest(beds[0], "die", 12 * HOUR)], failed = shrug)
    else:
        stand(who, place)

def patrol(who, place):
    tasks = []
    for post in ["gaol_yard", "square", "tavern_door", "bakery_lane", "square", "chapel_yard"]:
        tasks += [go(named(post), 1.5), wait(minutes(2, 5))]
    who.queue("patrol", tasks)

def busk(who, place):
    who.queue("busk", [go(place, 0), signal(face_as, place)] + perform_tune() + [wait(minutes(12, 20))])

def smith(who, place):
    """Fetches wood, heats the iron, beats it and quenches it."""
    who.queue("smith", work_at(named("woodpile"), MINUTE) + [signal(carry, "firewood"), go(named("forge")), signal(stoke)])

def forge_iron(who):
    forge, anvil = named("forge"), named("anvil")
    heat = work_at(forge, minutes(3, 4)) + [signal(carry, "hot_iron")]
    beat = [reserve(anvil), go(anvil)] + [act("work", 30, anvil), signal(ring, "anvil")] * 5 + [release(anvil)]
    quench = work_at(named("quench"), MINUTE) + [signal(ring, "sizzle"), signal(carry, None), wait(MINUTE)]
    who.queue("smith", heat + beat + quench)

def carry(who, kind):
    """Puts down the last load and picks up the next."""
    if who.store.get("load"):
        who.store["load"].destroy()
    who.store["load"] = create(kind, who) if kind else None

def ring(who, name):
    sound(name, who)

def stoke(who):
    """With the apprentice at hand, the two bring the fire up together."""
    carry(who, None)
    boy, bellows = named("tam"), named("bellows")
    if boy.doing == "chores" and not boy.dead:
        boy.cancel("chores")
        remark(who, ["Bellows, Tam!", "More air, lad!"])
        together("heat", {
            who: [meet(boy, "blast"), act("work", 2 * MINUTE, named("forge"))],
            boy: [reserve(bellows), go(bellows), meet(who, "blast"), act("work", 2 * MINUTE, bellows)],
        })
    forge_iron(who)

def chores(who, place):
    who.queue("chores", work_at(named(pick(["grindstone", "woodpile", "well", "grindstone"])), minutes(3, 6)) + [wait(MINUTE)])

def bake(who, place):
    tasks = work_at(named("well"), MINUTE) if chance(15) else []
    for thing, length in [("kneading", 8), ("oven", 4), ("breadrack", 1)]:
        tasks += work_at(named(thing), length * MINUTE)
    who.queue("bake", tasks + [wait(minutes(1, 3))])

def fetch_water(who, place):
    who.queue("water", work_at(named("well"), minutes(2, 3)) + [go(place, 1.5), wait(minutes(10, 20))])
