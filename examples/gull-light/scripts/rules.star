"""What happens when a thing has no handler of its own. The engine has no rules: they are all in this folder."""

load("combat.star", "fight", "hit", "lunge", "show_totals")
load("story.star", "begin")
load("texts.star", "CANNOT_DROP", "CANNOT_WEAR", "DOES_NOT_FIT", "NOT_WANTED", "NO_QUARREL", "NO_ROOM")
load("things.star", "pick_up", "show_contents", "swing")

def start():
    begin()

def look(self, who):
    tell(self.traits.get("about", self.name + "."))

def use(self, who):
    if self.is_door:
        swing(self, who)
    elif self.dead or self.contents or self.room_for:
        show_contents(self)
    elif self.slot:
        (remove if self.where == "worn" else wear)(self, who)
    else:
        look(self, who)

def take(self, who):
    pick_up(self, who)
    show_totals(who)

def drop(self, who, at):
    if self.fixed or self.is_character or self.where == "known" or not at.free or not self.move_to(at):
        tell(CANNOT_DROP)
    show_totals(who)

def put(self, who, holder):
    """Giving a thing to someone starts a talk, in which their script can take it."""
    if holder == who:
        self.send("take", who)
    elif holder.is_monster and not holder.dead:
        tell(NOT_WANTED)
    elif holder.is_character and not holder.dead:
        converse(holder)
    elif self.fixed or self.is_character or self.where == "known" or not self.put_in(holder):
        tell(DOES_NOT_FIT)
    show_totals(who)

def wear(self, who):
    if self.slot and self.bearer != who:
        self.send("take", who)
    if not self or self.bearer != who or not self.wear(who):
        tell(CANNOT_WEAR)
    show_totals(who)

def remove(self, who):
    if not self.put_in(who):
        tell(NO_ROOM)
    show_totals(who)

def hail(self, who):
    """True stops the hero from walking up to talk."""
    return self.is_monster

def attack(self, who):
    if self.is_monster and not self.dead:
        fight(who, self)
    else:
        tell(NO_QUARREL)

def turn(self, enemy):
    """A character with an enemy gets a turn about three times a second."""
    if self.is_monster:
        lunge(self, enemy)

def struck(self, who, kind):
    if self.is_monster:
        hit(self, who, missile_traits(kind)["damage"])
