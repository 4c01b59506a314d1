"""What happens when a prop has no handler of its own. The engine has no rules: they are all here."""

load("combat.star", "fight")

def start():
    vars["music"] = "village"
    journal("Bram's lute", "Bram looks troubled.", todo = "Talk to Bram", goal = named("bram"))
    hint("Click to walk, or to use a thing. Press {inventory} to see what you carry.{gamepad}Walk with the d-pad. {use} uses a thing, and {inventory} shows what you carry.")

def look(self, who):
    tell("You see %s." % (self.name if self.is_character and not self.is_monster else "the " + self.name.lower()))

def use(self, who):
    if self.where == "worn":
        remove(self, who)
    elif self.slot:
        wear(self, who)
    else:
        look(self, who)

def use_on(self, who, target):
    tell("Nothing happens.")

def take(self, who):
    if self.fixed or self.is_character or not self.put_in(who):
        tell("You cannot carry that.")
    else:
        sound("take", who)

def drop(self, who, at):
    if not self.fixed and not self.is_character:
        self.move_to(at)

def put(self, who, holder):
    if holder == who:
        self.send("take", who)
    elif holder.is_character or not self.put_in(holder):
        tell("It will not go there.")

def wear(self, who):
    if not self.wear(who):
        tell("You cannot wear that.")

def remove(self, who):
    self.put_in(who)

def hail(self, who):
    """True stops the hero from walking up to talk."""
    return self.is_monster

def attack(self, who):
    if self.is_monster and not self.dead:
        fight(who, self)
    else:
        tell("You have no quarrel there.")

def turn(self, enemy):
    """A character with an enemy gets a turn about three times a second."""
    if self.is_monster:
        fight(self, enemy)

def moved(self, who):
    sound("door", self)
