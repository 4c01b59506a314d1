"""Containers, doors, seats, food and traps."""

load("combat.star", "INKS", "look_round", "wound")
load("crime.star", "commit", "owner_of")
load("lib.star", "between", "capital", "heal", "the")

# Where things lie in each window's picture.
INSIDES = {"sack": (36, 76, 144, 108), "chest": (30, 74, 216, 108)}

def open_up(self, who):
    """Only a chest and a sack have pictures. Bodies, barrels and tombs get a plain tray."""
    if self.is_character or self.fixed and not self.traits.get("lid"):
        columns = min(max(len(self.contents), 4), 6)
        size = (36 * columns, 36 if len(self.contents) <= columns else 72)
        window(self, "Body of " + the(self) if self.is_character else self.name, [contents((14, 14) + size, self)], size = (size[0] + 28, size[1] + 28))
        return
    art = "chest" if self.fixed else "sack"
    window(self, self.name, [contents(INSIDES[art], self)], art = art)

def key_for(lock, who):
    for thing in carried(who):
        if thing.traits.get("unlocks") and thing.d1 == lock.d1:
            return thing
    return None

def carried(holder):
    things = []
    for thing in holder.contents:
        things += [thing] + carried(thing)
    return things

def unlocked(lock, who):
    """A chest locks as a door does: d1 is the lock's number, and d2 says whether it is locked."""
    if not lock.d2:
        return True
    key = key_for(lock, who)
    sound("lock", lock)
    if not key:
        tell("%s is locked." % capital(the(lock)))
        return False
    lock.d2 = 0
    tell("You unlock it with %s." % the(key))
    return True

def open_container(self, who):
    if not unlocked(self, who):
        return
    watched = has_window(self)
    open_up(self, who)
    if self.traits.get("lid") and not watched:
        sound("door", self)
        mind_lid(self)

def mind_lid(chest):
    """An open chest is drawn full of gold, so the lid stays up only while there are coins to see."""
    if chest:
        chest.aspect = 1 if chest.find("coin") else 0
        if has_window(chest):
            after(5, mind_lid, chest)

container = handlers(use = open_container)

def swing_door(self, who):
    if self.aspect == 0 and not unlocked(self, who):
        return
    if self.aspect == 1 and [c for c in near(self, 0.7) if c.is_character]:
        tell("Somebody is in the way.")
        return
    self.aspect = 1 - self.aspect
    sound("door", self)

def rattle(self, who):
    """It is sent at every tick for which the hero pushes."""
    if now() >= self.store.get("quiet_until", 0) and not unlocked(self, who):
        rise(who, "Locked", INKS["nothing"])
    self.store["quiet_until"] = now() + MINUTE

door = handlers(use = swing_door, walked_into = rattle)

def turn_key(self, who, target):
    if not target.fixed or not target.d1 or target.d1 != self.d1:
        tell("It does not fit.")
    elif target.aspect:
        tell("It must be shut first.")
    else:
        target.d2 = 0 if target.d2 else 1
        sound("lock", target)
        tell("You %s %s." % ("lock" if target.d2 else "unlock", the(target)))

key = handlers(use_on = turn_key)

def pick_lock(self, who, target):
    if not target.fixed or not target.d2:
        tell("There is no lock there to pick.")
        return
    if owner_of(target):
        commit(who, 15, "Get away from that lock!")
    sound("lock", target)
    if target.store.get("unpickable"):
        tell("This lock is beyond any pick.")
    elif who.knows("lockpicking") or chance(60):
        target.d2 = 0
        tell("The lock gives.")
    else:
        self.destroy(1)
        tell("The pick snaps.")

lockpick = handlers(use_on = pick_lock)

def sit_down(self, who):
    if self.reserver and self.reserver != who:
        tell("%s has that seat." % self.reserver.name)
    else:
        who.queue("sit", [reserve(self, 1), rest(self, "sit", DAY)])

seat = handlers(use = sit_down)

def ticks_until(hour):
    return (hour * HOUR - now()) % DAY or DAY

def choose_sleep(who):
    """Returns a number of ticks, or 0."""
    if [c for c in near(who, 10) if c.is_character and not c.dead and c.hostile(who) and c.sees(who)]:
        tell("You cannot sleep with enemies about.")
        return 0
    answer = ask("How long will you sleep?", ["Until dawn", "Until noon", "Until late at night", "For some hours", "Not now"])
    if answer == None or answer == 4:
        return 0
    return ticks_until([6, 12, 23][answer]) if answer < 3 else (ask_number("How many hours?", 1, 12, 8) or 0) * HOUR

def go_to_bed(self, who):
    if self.reserver and self.reserver != who:
        tell("That bed is taken.")
        return
    ticks = choose_sleep(who)
    if ticks:
        who.queue("sleep", [reserve(self, 1), rest(self, "die", ticks), signal(wake_up)])
        pass_time(ticks)

def wake_up(who):
    tell("You wake, rested.")

bed = handlers(use = go_to_bed)

def consume(self, who):
    if self.bearer != who:
        self.send("take", who)
        return
    traits, name = self.traits, the(self)
    gained = heal(who, traits.get("heals", 0))
    who.stats["mana"] = min(who.stats["mana"] + traits.get("restores", 0), who.stats["max_mana"])
    if traits.get("cures"):
        who.set_state("Poisoned", 0)
    self.destroy(1)
    verb = "drink" if traits.get("drink") else "eat"
    sound(verb, who)
    after(1, look_round, who)
    tell("You %s %s." % (verb, name))
    if gained:
        rise(who, "+%d" % gained, INKS["good"], large = True)

food = handlers(use = consume)

def refresh(self, who):
    """Takes whatever comes nearest to mending the hero's wounds."""
    lost = who.stats["max_health"] - who.stats["health"]
    meals = [thing for thing in carried(who) if thing.traits.get("heals")]
    if not lost or not meals:
        tell("You have nothing to eat or drink." if lost else "You are not hurt.")
    else:
        consume(min(meals, key = lambda meal: abs(meal.traits["heals"] - lost)), who)

rations = handlers(use = refresh)

def read(self, who):
    sound("page", who)
    window(self, self.name, [label((40, 52, 220, 200), self.store.get("text") or self.traits["text"], dark = True)], art = "scroll")

writing = handlers(use = read)

def spring(self, who):
    """Those who live beside a trap know where it is."""
    if self.aspect == 0 and who.is_hero:
        self.hidden, self.aspect = False, 1
        sound("trap", self)
        tell("A flagstone sinks, and spikes leap from the floor!")
        wound(who, between(5, 9))

def reset_trap(self, who):
    self.aspect = 1 - self.aspect
    sound("trap" if self.aspect else "lock", self)
    tell("You spring the trap with a stone." if self.aspect else "You press the spikes down until they catch.")

trap = handlers(step = spring, use = reset_trap)

def climb(self, who):
    if self.ref:
        who.move_to(self.ref)
    else:
        tell("The steps end in fallen earth.")

stairs = handlers(use = climb)

def camp(self, who):
    ticks = choose_sleep(who)
    if ticks:
        who.queue("sleep", [act("die", ticks), signal(wake_up)])
        pass_time(ticks)

tent = handlers(use = camp)

def pull(self, who):
    """A lever works the door that it refers to."""
    self.aspect = 1 - self.aspect
    sound("lever", self)
    if self.ref:
        self.ref.d2, self.ref.aspect = 1 - self.aspect, self.aspect
        sound("door", self.ref)
        tell("Chains rattle, somewhere close.")

lever = handlers(use = pull)
