"""Signs, food, and what people do with their day."""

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
    if self.fixed or self.is_character or not self.put_in(who):
        tell("You cannot carry that.")
        return False
    sound("take", who)
    return True
