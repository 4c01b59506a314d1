"""Doors, keys, stairs, chests and food. objects/things.toml names each set of handlers."""

def swing(self, who):
    """A door is open at aspect 1, and locked while d2 is not 0."""
    if self.d2 and not who.can_open(self):
        sound("lock", self)
        tell("It is locked.")
    else:
        self.d2 = 0
        self.aspect = 1 - self.aspect
        sound("door", self)

door = handlers(use = swing)

def unlock(self, who, target):
    if target.kind == "door" and target.d1 == self.d1:
        swing(target, who)
    else:
        tell("It does not fit.")

key = handlers(use_on = unlock)

def climb(self, who):
    """The map gives each one a ref, which is the mark that it leads to."""
    who.move_to(self.ref)

stairs = handlers(use = climb)

def show_contents(self, who):
    self.aspect = 1
    window(self, self.name, [contents((30, 74, 216, 108), self)], art = "chest")

chest = handlers(use = show_contents)

def eat(self, who):
    who.stats["health"] = min(who.stats["health"] + self.traits["heals"], who.stats["max_health"])
    sound("eat", who)
    self.destroy(1)

food = handlers(use = eat)
