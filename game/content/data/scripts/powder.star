"""Black Powder: three ingredients are gathered and ground into kegs, which clear rubble."""

load("combat.star", "gain", "wound")
load("lib.star", "between", "give", "spend")

TITLE = "Black Powder"
FUSE = 100  # ticks
REACH = 2.6
BESIDE = 0.9  # cells, which leaves no room for a wall

INGREDIENTS = ["charcoal", "saltpetre", "sulphur"]

# What is to be done, by where.
STEPS = {
    "woodpile": "Take firewood from the smith's woodpile and use it on the forge.",
    "forge": "Use the firewood on the forge.",
    "cellar_nitre": "Scrape saltpetre from the wall of the tavern's cellar.",
    "idris": "Buy sulphur from Idris, or dig it on the Harrow Road.",
    "brimstone_vent": "Take sulphur from the vent below the keep. Raiders watch the road.",
    "grindstone": "Grind the three together on the smith's grindstone.",
}

def next_step(who):
    """Returns how to come by the first thing that is lacking, and where."""
    place = next_place(who)
    return STEPS[place], place

def next_place(who):
    if not who.find("charcoal"):
        return "forge" if who.find("firewood") else "woodpile"
    if not who.find("saltpetre"):
        return "cellar_nitre"
    if who.find("sulphur"):
        return "grindstone"
    if who.level == "wilds" or who.total("coin") < traits("sulphur")["price"] or named("idris").dead:
        return "brimstone_vent"
    return "idris"

def check_powder(text = ""):
    """While the main quest's task is one of the steps, this quest counts the ingredients instead of repeating it."""
    if vars.get("powder") == "asked":
        todo, place = next_step(hero())
        if vars.get("task") in STEPS.values():
            todo = "Gather charcoal, saltpetre and sulphur, and grind them: %d of 3 in hand." % len([kind for kind in INGREDIENTS if hero().find(kind)])
        if [todo, place] != vars.get("powder_step"):
            vars["powder_step"] = [todo, place]
            journal(TITLE, text, todo, named(place))

def recipe(self, who):
    if not vars.get("powder"):
        vars["powder"] = "asked"
        check_powder("Aldric will lend me his forge and grindstone. Powder takes charcoal, saltpetre and sulphur.")
    return ("You know it better than I. Charcoal: put my firewood on the forge. Saltpetre grows on the wall of Godwin's cellar. " +
            "Sulphur lies about the vents in the hills, or Idris will rob you for it. Grind them on my stone, and gently.")

def gather(self, who):
    kind = self.traits["yields"]
    if who.total(kind) >= 2:
        tell("You have enough of that.")
        return
    who.perform("work", 30)
    sound("pour", self)
    tell("You scrape together some %s." % give(who, kind).name.lower())
    check_powder()

deposit = handlers(use = gather)

def take_log(self, who):
    if who.find("firewood"):
        tell("One armful is enough.")
        return
    if not who.within(self, BESIDE):  # An arm reaches over the smithy's low wall, but an armful does not.
        who.queue("fetch", [go(self, BESIDE), signal(lift_log)])
    else:
        lift_log(who)

def lift_log(who):
    give(who, "firewood")
    sound("take", who)
    tell("You take an armful of firewood.")
    check_powder()

woodpile = handlers(use = take_log)

def char(self, who):
    if not spend(who, "firewood"):
        tell("The coals are white at the heart. They would soon turn firewood to charcoal.")
        return
    who.perform("work", 40)
    sound("sizzle", self)
    give(who, "charcoal")
    tell("You smother the wood in the coals, and rake out charcoal.")
    check_powder()

forge = handlers(use = char)

def grind(self, who):
    lacking = [kind for kind in INGREDIENTS if not who.find(kind)]
    if lacking:
        tell("To grind powder you would still need %s." % " and ".join(lacking))
        return
    for kind in INGREDIENTS:
        spend(who, kind)
    who.perform("work", 60)
    sound("pour", self)
    give(who, "powder_keg", 3)
    tell("You grind, sift and pack three small kegs of powder.")
    if vars.get("powder") != "made":
        vars["powder"] = "made"
        journal(TITLE, "I have made three kegs, and have all my fingers. One will shift any rubble, and the same recipe will make more.")
        gain(who, 40)

grindstone = handlers(use = grind)

def bring_to(self, who, target):
    """Using an ingredient on the right tool is using the tool."""
    if target.kind != ("forge" if self.kind == "firewood" else "grindstone"):
        tell("That is work for the smith's %s." % ("forge" if self.kind == "firewood" else "grindstone"))
    else:
        self.put_in(who)
        target.send("use", who)

ingredient = handlers(use_on = bring_to)

def light_at(self, who, at):
    self.destroy(1)
    keg = create("lit_keg", at if at.free else who.at)
    sound("sizzle", keg)
    bark(who, "Fire in the hole!")
    tell("The fuse is lit. Get clear!")
    zone(keg, "circle", keg, REACH, FUSE)
    after(FUSE, explode, keg)

def light_by(self, who, target):
    light_at(self, who, who.at)

keg = handlers(use_at = light_at, use_on = light_by)

def too_late(self, who):
    tell("Leave it, and run!")

lit_keg = handlers(take = too_late, use = too_late)

def explode(keg):
    if not keg:
        return
    at = keg.at
    keg.destroy()
    sound("blast", at)
    if hero().distance(at) <= 16:
        shake(30, 10)
    bursts("blast", at)
    for victim in near(at, REACH):
        if victim.is_character:
            wound(victim, between(18, 24) if victim.is_hero else between(35, 50), hero(), "fire", 1.5)
    for thing in near(at, REACH):
        if thing.kind in ("rubble", "heartstone"):
            thing.send("struck", hero(), "blast")

def bursts(kind, at):
    """Shows one at a spot, and then two rings of them that spread from it."""
    burst(kind, at)
    for i, (dx, dy) in enumerate([(1, 0), (-1, 0), (0, 1), (0, -1), (1, 2), (-2, -1), (2, -1), (-1, 2), (-1, -2), (2, 1)]):
        after(3 + 2 * i, show_burst, kind, at.offset(dx, dy))

def show_burst(kind, at):
    burst(kind, at)

def leave_crater(at):
    """Bares the ground about a spot, and strews it with what stood there."""
    for dx, dy in [(dx, dy) for dx in range(-2, 3) for dy in range(-2, 3) if dx * dx + dy * dy <= 5]:
        cell = at.offset(dx, dy)
        if cell.free and cell.ground in ("grass", "meadow", "moss", "dirt", "flagstone"):
            cell.set_ground("cave")
        if cell.free and (dx, dy) in [(0, 0), (-1, 1), (1, 2), (2, 0), (-2, -1)]:
            create("scree", cell)

def dig(self, who):
    charge = who.find("powder_keg")
    if not charge:
        tell(self.traits["about"])
    elif ask("Set a keg against it, and light the fuse?", ["Light it", "Not yet"]) == 0:
        light_at(charge, who, who.at)

def shatter(self, who, kind):
    at, postern = self.at, self.label == "postern_rubble"
    self.destroy()
    leave_crater(at)
    if postern and not hero().dead:
        scene([camera(at, 12), wait(10), signal(settle, at), caption("When the stones have stopped falling, the postern stands open.", 90)])

def settle(_, at):
    sound("rumble", at)
    shake(25, 3)
    bursts("stoneshot", at)

rubble = handlers(use = dig, struck = shatter)
