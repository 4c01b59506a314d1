"""What happens when a thing has no handler of its own. The engine has no rules: they are all in this folder."""

load("combat.star", "hit", "pinch", "shoot")
load("scenes.star", "opening")
load("things.star", "pick_up")

def start():
    vars["music"] = "shore"
    opening()

def look(self, who):
    tell(self.traits.get("about", self.name + "."))

def use(self, who):
    look(self, who)

def take(self, who):
    pick_up(self, who)

def hail(self, who):
    """True stops the hero from walking up to talk."""
    return self.is_monster

def attack(self, who):
    if not self.is_monster or self.dead:
        tell("You have no quarrel there.")
    elif who.find("sling"):
        shoot(who, self)
    else:
        tell("Not with your bare hands.")

def turn(self, enemy):
    """A character with an enemy gets a turn about three times a second."""
    if self.is_monster:
        pinch(self, enemy)

def struck(self, who, kind):
    if self.is_monster:
        hit(self, missile_traits(kind)["damage"], "hit")
        self.foe = who
