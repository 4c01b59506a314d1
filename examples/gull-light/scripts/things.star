"""Signs, food, doors, containers, and what people do with their day."""

load("texts.star", "CANNOT_CARRY", "CANNOT_OPEN", "LOCKED", "NOTHING_FOUND", "NOT_HURT", "TAKEN", "TAKEN_SEVERAL", "UNLOCKED")

def read(self, who):
    """The map gives each sign its text, as a property."""
    tell(self.store["text"])

sign = handlers(use = read, look = read)

def eat(self, who):
    if who.stats["health"] == who.stats["max_health"]:
        return tell(NOT_HURT)
    who.stats["health"] = min(who.stats["health"] + self.traits["heals"], who.stats["max_health"])
    sound("eat", who)
    self.destroy(1)

food = handlers(use = eat)

def potter(who, place):
    who.queue("potter", [wait(4 * MINUTE), roam(place, 2)])

def pick_up(self, who):
    """Returns whether it was taken."""
    said = TAKEN % self.name if self.count == 1 else TAKEN_SEVERAL % (self.name, self.count)  # now, since it may merge into a stack
    if self.fixed or self.is_character or not self.put_in(who):
        tell(CANNOT_CARRY)
        return False
    tell(said)
    sound("take", who)
    return True

def swing(door, who):
    """A door is shut at aspect 0 and open at 1. It is locked while d2 is not 0, to all but the key with the same d1."""
    if door.aspect:
        door.aspect = 0
    elif who.can_open(door):
        if door.d2:
            tell(UNLOCKED)
        door.aspect, door.d2 = 1, 0
    else:
        tell(LOCKED if door.d2 else CANNOT_OPEN)

def show_contents(holder):
    """Opens a container, or searches a corpse."""
    if holder.dead and not holder.contents:
        tell(NOTHING_FOUND)
    else:
        if not holder.is_character:
            holder.aspect = 1  # open, if it has a picture for that
        window(holder, holder.name, [contents((14, 14, 180, 72), holder)], size = (208, 100))
