"""What happens when a prop has no handler of its own for a message."""

load("alarm.star", "look_about")
load("combat.star", "engage", "upkeep", hit = "struck", think = "turn")
load("crime.star", "claim", "look_out", "owner_of", "serve_time")
load("grey_lady.star", "check_blade")
load("keys.star", "teach_keys")
load("lib.star", "advise", "asleep", "attackers", "capital", "counted", "heal", "is_night", "the")
load("magpie.star", "check_nest")
load("mountain.star", "begin", "check_victory", "follow", "tremor")
load("opening.star", "play_opening")
load("perks.star", "offer_choices")
load("powder.star", "check_powder")
load("stats.star", "reckon")
load("things.star", "open_up")
load("wolf.star", "MEALS", "check_wolf")

# What it is worth offering to whom. Each then deals with it as if spoken to.
WANTS = {"elin": ["ring"], "greymuzzle": MEALS, "rafe": ["bread"], "ulf": ["orders"]}

def start():
    reckon(hero())
    begin()
    vars["music"] = "village"
    play_opening()

def hour():
    if chance(30):
        tremor()

def music_for(who):
    if vars.get("duel") and who.level == "caves" or [c for c in attackers(who, 7) if not c.dead]:
        return "battle"
    if who.level in ("wilds", "keep", "caves"):
        return who.level
    return "night" if is_night() else "village"

def look(self, who):
    text = self.store.get("text") or self.traits.get("about") or "You see %s." % counted(self)
    if self.is_character:
        text = "You see %s%s." % (the(self), ", dead" if self.dead else ", asleep" if asleep(self) else "")
    elif owner_of(self):
        text += " It belongs to %s." % owner_of(self).name
    tell(text)

def take(self, who):
    if self.fixed or self.is_character:
        tell("You cannot carry that.")
    elif self.bearer != who and not who.room_for:
        tell("You can carry no more.")
    else:
        name, was_mine = counted(self), self.bearer == who
        claim(self, who)
        if self.put_in(who) and not was_mine:
            tell("You take %s." % name)
            advise("pack", "Press {inventory} to see what you carry. Click a thing there to use or wear it, or drag it.{gamepad}Press {inventory} to see what you carry. There, {A} uses or wears a thing, and {X} offers more.")
            sound("coins" if name.endswith(("coin", "coins")) else "take", who)

def drop(self, who, at):
    if self.fixed or self.is_character or self.where == "known":
        return
    claim(self, who)
    self.move_to(at)
    sound("drop", at)
    reckon(who)

def put(self, who, holder):
    if holder == who:
        take(self, who)
    elif self.kind in WANTS.get(holder.label, []) and not holder.dead:
        if not holder.send("hail", who):
            converse(holder)
    elif holder.is_character and not holder.dead:
        tell("%s does not want it." % capital(the(holder)))
    else:
        claim(self, who)
        if self.put_in(holder):
            sound("drop", who)
            reckon(who)
        else:
            tell("It will not go in.")

def wear(self, who):
    if not self.slot:
        tell("You cannot wear that.")
        return
    if self.bearer != who:
        take(self, who)
    if self.bearer == who and self.wear(who):
        tell("You %s %s." % ("take up" if self.slot in ("weapon", "shield") else "put on", the(self)))
        sound("wear", who)
        reckon(who)

def remove(self, who):
    if self.put_in(who):
        sound("wear", who)
        reckon(who)

def use(self, who):
    if self.is_character and not [thing for thing in self.contents if thing.where != "known"]:
        tell("You find nothing on %s." % the(self))
    elif self.is_character:
        open_up(self, who)
    elif self.slot:
        (remove if self.where == "worn" else wear)(self, who)
    else:
        look(self, who)

def use_on(self, who, target):
    tell("Nothing happens.")

def use_at(self, who, at):
    tell("Nothing happens.")

def hail(self, who):
    """Beasts have nothing to say, nor has anyone who is fighting you."""
    if self.is_monster or self.foe == who:
        tell("%s has nothing to say to you." % capital(the(self)))
        return True
    return False

def attack(self, who):
    if self.is_character and not self.dead and self != who:
        engage(who, self)
    else:
        tell("That would only blunt your weapon.")

def struck(self, who, kind):
    hit(self, who, kind)

def turn(self, enemy):
    think(self, enemy)

def hatch(self):
    self.store["lair"] = self.at

def minute(self):
    stats, minutes = self.stats, now() // MINUTE
    if upkeep(self) and stats["health"] < stats["max_health"]:
        heal(self, 3 if self.has("regenerates") else 1 if asleep(self) or minutes % 4 == 0 else 0)
    if self.is_hero:
        stats["mana"] = min(stats["mana"] + 1, stats["max_mana"])
        vars["music"] = music_for(self)
        serve_time(self)
        follow(self)
        check_blade()
        check_wolf()
        check_nest()
        check_powder()
        check_victory()
        offer_choices(self)
        teach_keys(self)
    elif self.is_monster:
        keep_to_lair(self, self.store.get("lair", self.at))
    else:
        if self.doing not in ("", "commute"):
            self.store["latest_job"] = self.doing
        look_about(self)
        if self.has("watch"):
            look_out(self)

def keep_to_lair(self, lair):
    """A monster that has not been hurt gives up the chase a dozen cells from home."""
    if self.doing == "fight" and not self.foe and self.distance(lair) > 12:
        self.cancel("fight")
        self.interrupt("fight", [go(lair, 2)])
    elif not self.doing and not self.dead and chance(35):
        self.queue("prowl", [roam(lair, 3)])

def enter(self, who):
    """A room, or a trigger, describes itself the first time."""
    if who.is_hero and self.store.get("text") and not self.store.get("seen"):
        self.store["seen"] = True
        tell(self.store["text"])

def moved(self, who):
    sound("door", self)
