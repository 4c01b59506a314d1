"""Signs, food, doors, containers, and what people do with their day."""

def read(self, who):
    """The map gives each sign its text, as a property."""
    tell(self.store["text"])

sign = handlers(use = read, look = read)

def eat(self, who):
    if who.stats["health"] == who.stats["max_health"]:
        return tell("Better keep it until you are hurt.")
    who.stats["health"] = min(who.stats["health"] + self.traits["heals"], who.stats["max_health"])
    sound("eat", who)
    self.destroy(1)

food = handlers(use = eat)

def potter(who, place):
    who.queue("potter", [wait(4 * MINUTE), roam(place, 2)])

def pick_up(self, who):
    """Returns whether it was taken."""
    name = self.name  # since it may merge into a stack
    if self.fixed or self.is_character or not self.put_in(who):
        tell("You cannot carry that.")
        return False
    tell("Taken: %s." % name)
    sound("take", who)
    return True

def swing(door, who):
    """A door is shut at aspect 0 and open at 1. It is locked while d2 is not 0, to all but the key with the same d1."""
    if door.aspect:
        door.aspect = 0
    elif who.can_open(door):
        if door.d2:
            tell("The key turns.")
        door.aspect, door.d2 = 1, 0
    else:
        tell("It is locked." if door.d2 else "You cannot open it.")

def show_contents(holder):
    """Opens a container, or searches a corpse."""
    if holder.dead and not holder.contents:
        tell("You find nothing.")
    else:
        window(holder, holder.name, [contents((14, 14, 180, 72), holder)], size = (208, 100))
