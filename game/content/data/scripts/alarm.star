"""How townsfolk take a fight or a body: they run, fetch the watch, mourn, and carry the dead to the chapel."""

load("crime.star", "pursue")
load("lib.star", "asleep", "people_near", "remark", "the")
load("news.star", "record_death", "record_fight")

EARSHOT = 8
WATCH = ["odo", "col", "brandt"]
HURRY = 3.6  # cells a second

def townsfolk(centre, cells):
    """Returns those near who are free to do something about it."""
    return [p for p in people_near(centre, cells) if p.protected and not (p.hidden or p.foe or p.has("outlaw") or p.level in ("wilds", "keep"))]

def hurry(who, name, tasks):
    who.speed, who.store["hurrying"] = HURRY, name
    who.interrupt(name, tasks + [signal(slow_down)], failed = slow_down)

def slow_down(who, reason = None):
    who.speed, who.store["hurrying"] = None, None

def see_blow(victim, by):
    """Call at each blow. Nobody minds a hen, or the watch doing its duty."""
    if not by or victim.has("timid") or now() < vars.get("alarm_at", 0):
        return
    onlookers = [p for p in townsfolk(victim, EARSHOT) if p not in (victim, by) and p.doing != "fight"]
    if not onlookers:
        return
    vars["alarm_at"] = now() + MINUTE
    if not by.has("watch") and not victim.has("watch") or by.is_hero:
        record_fight(victim, by)
    for person in onlookers:
        if person.has("watch"):
            step_in(person, by if by.is_monster else victim)
        elif not (person.has_job("flee") or person.has_job("fetch")):
            take_fright(person, victim, by)

def step_in(guard, beast):
    if vars.get("fine"):
        pursue(guard)
    elif beast and beast.is_monster and not beast.dead:
        guard.foe = beast

def take_fright(person, victim, by):
    if fetch_watch(person, by if by.is_monster else victim):
        return
    if person.has("brave"):
        remark(person, ["Stand back, all of you!", "Not in our village!", "Get behind me!"], 40)
        person.interrupt("flee", [flee(by, 4), act("stand", 4 * MINUTE, victim)])
    else:
        remark(person, ["Help!", "Run!", "Mercy!", "Get indoors!"], 40)
        hurry(person, "flee", [flee(by, EARSHOT + 3), act("stand", 5 * MINUTE, victim)])

def fetch_watch(person, trouble):
    """Sends a person for the nearest guard, unless one is at hand or somebody has gone already."""
    guards = [guard for guard in [named(label) for label in WATCH] if not guard.dead and guard != person]
    runner = vars.get("runner")
    if not guards or runner and runner.has_job("fetch") or [guard for guard in guards if guard.has_job("attend")]:
        return False
    guard = min(guards, key = lambda guard: guard.distance(person) + 30 * int(asleep(guard)))
    if guard.distance(trouble) <= EARSHOT and not asleep(guard):
        return False
    vars["runner"] = person
    bark(person, "Watch! I'll fetch the watch!")
    hurry(person, "fetch", [go(guard, 2), signal(report, guard, trouble, trouble.at)])
    return True

def report(runner, guard, trouble, at):
    if not guard.dead and not guard.foe:
        remark(runner, ["%s! Come quickly!" % guard.name])
        hurry(guard, "attend", [go(at, 2), signal(take_charge, trouble), wait(3 * MINUTE)])

def take_charge(guard, trouble):
    slow_down(guard)
    remark(guard, ["What is all this?", "Stand aside for the watch!"])
    step_in(guard, trouble)

def see_death(victim, by):
    """Call at each death. The global "bodies" has the townsfolk who are still lying where they fell."""
    if victim.is_monster or not victim.protected or victim.is_hero:
        return
    vars["bodies"] = vars.get("bodies", []) + [victim]
    if by and [p for p in townsfolk(victim, EARSHOT) if p != victim and not asleep(p) and p.sees(by)]:
        victim.store["killer"] = by
        discover(victim)

def discover(body):
    if not body.store.get("found_at"):
        body.store["found_at"] = now()
        record_death(body)

def corpses_near(person):
    return [c for c in near(person, 5) if c.is_character and c.dead and not c.hidden and not c.has("timid")]

def look_about(person):
    """Call once a minute for each person. They stop for each body once."""
    if person.store["hurrying"] and not person.has_job(person.store["hurrying"]):
        slow_down(person)  # the job was cancelled
    if not vars.get("bodies") and person.doing != "stroll":
        return
    if not person.protected or person.foe or person.has("outlaw") or asleep(person) or person.doing in ("flee", "fetch", "mourn", "arrest", "bury"):
        return
    if person.label == "anselm":
        bury_the_dead(person)
    seen = [body for body in person.store.get("seen_dead", []) if body]
    for body in corpses_near(person):
        if body not in seen and person.sees(body):
            person.store["seen_dead"] = seen[-15:] + [body]
            (shudder if body.is_monster else mourn)(person, body)
            return

def shudder(person, body):
    remark(person, ["Somebody should shift %s." % the(body), "Ugh. Is it quite dead?"])
    person.interrupt("mourn", [act("stand", MINUTE, body), flee(body, 6)])

def mourn(person, body):
    first = not body.store.get("found_at")
    discover(body)
    if first and not person.has("watch") and fetch_watch(person, body):
        bark(person, "%s! Dead! Watch, watch!" % body.name)
        return
    remark(person, ["%s! Oh, no." % body.name, "Not %s. Not here." % body.name, "Who could do this?"])
    person.interrupt("mourn", [go(body, 2), act("stand", 5 * MINUTE, body), flee(body, 6)])

def bury_the_dead(monk):
    """He leaves a body for an hour, so that the watch can see it."""
    for body in vars.get("bodies", []):
        if body.store.get("found_at") and now() > body.store["found_at"] + HOUR and now() > monk.store.get("bury_at", 0):
            monk.store["bury_at"] = now() + HOUR  # in case there is no way there
            monk.interrupt("bury", [go(body), act("work", 3 * MINUTE, body), signal(lay_out, body)])
            return

def lay_out(monk, body):
    """The body keeps its goods, so nothing that the story needs is lost."""
    altar = named("chapel_altar").at
    for dx in (2, -2, 3, -3, 1, -1, 0):
        bier = altar.offset(dx, 1)
        if bier.free and not [c for c in near(bier, 0.5) if c.is_character] and body.move_to(bier):
            break
    remark(monk, ["Come along, %s. It is quieter in the chapel." % body.name])
    vars["bodies"] = [other for other in vars["bodies"] if other != body] or None
