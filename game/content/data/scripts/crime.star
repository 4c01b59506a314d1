"""Crime and the watch. The global "fine" is what the hero owes."""

load("lib.star", "asleep", "coins", "people_near", "spend")

GAOL_HOURS = 12

def owner_of(thing):
    """A thing belongs to the person that it, or what holds it, refers to."""
    while thing and not thing.is_character:
        if thing.ref and thing.ref.is_character and not thing.ref.dead:
            return thing.ref
        thing = thing.holder
    return None

def witness_of(who):
    for person in people_near(who, 7):
        if person.protected and not asleep(person) and not person.has("outlaw") and person.sees(who):
            return person
    return None

def commit(who, fine, cry):
    """Fines the hero and calls the watch, if anybody saw."""
    witness = witness_of(who) if who.is_hero else None
    if not witness:
        return False
    vars["fine"] = vars.get("fine", 0) + fine
    bark(witness, cry)
    tell("%s saw that. You owe the watch %s." % (witness.name, coins(vars["fine"])))
    for guard in people_near(who, 40):
        if guard.has("watch"):
            pursue(guard)
    return True

def claim(thing, who):
    """Call before a thing changes hands. Taking what is owned is theft."""
    if owner_of(thing) and thing.bearer != who:
        thing.ref = None
        commit(who, max(5, thing.traits.get("price", 0) * thing.count), pick(["Thief!", "Put that back!", "Watch! A thief!"]))

def pursue(guard):
    if not guard.has_job("arrest") and not guard.foe:
        guard.interrupt("arrest", [go(hero()), signal(confront)])

def look_out(guard):
    if vars.get("fine") and not hero().dead and not asleep(guard) and guard.sees(hero()):
        pursue(guard)

def confront(guard):
    culprit, fine = hero(), vars.get("fine", 0)
    if not fine or culprit.dead:
        return
    choices = ["Go to gaol", "Resist"]
    if culprit.total("coin") >= fine:
        choices.insert(0, "Pay " + coins(fine))
    answer = ask("Stand! You have broken the peace. It is %s, or %d hours in the cell." % (coins(fine), GAOL_HOURS), choices, speaker = guard)
    if answer == None:
        guard.then([wait(MINUTE), go(culprit), signal(confront)])
    elif choices[answer] == "Resist":
        vars["fine"] = fine + 10
        guard.foe = culprit
        bark(guard, "Then on your head be it!")
    elif choices[answer] == "Go to gaol":
        imprison(culprit)
    else:
        spend(culprit, "coin", fine)
        sound("coins", culprit)
        pardon()
        bark(guard, "Keep the peace, now.")

def pardon():
    vars["fine"] = None
    for person in people_near(hero(), 60):
        if person.foe == hero() and person.protected:
            person.foe = None
            person.cancel("fight")

def imprison(culprit):
    pardon()
    culprit.cancel()
    culprit.stats["health"] = max(culprit.stats["health"], 1)
    culprit.move_to(named("cell"))
    vars["free_at"] = now() + GAOL_HOURS * HOUR
    tell("The cell door shuts behind you.")
    sound("lock", culprit)
    pass_time(GAOL_HOURS * HOUR)

def serve_time(culprit):
    if vars.get("free_at") and now() >= vars["free_at"] - MINUTE:
        vars["free_at"] = None
        if culprit.level == named("cell").level and culprit.distance(named("cell")) < 5:
            culprit.move_to(named("guardroom"))
            tell("You have served your time.")
