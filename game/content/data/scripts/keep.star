"""Harrow Keep: its gatekeeper, its captain and its prisoners. Under a truce the raiders only fight back."""

load("combat.star", "gain", "give_chase", "turn")
load("lib.star", "attackers", "give", "learn", "spend")
load("talk.star", "person", "through_bars")

BRIBE = 70
EARSHOT = 6  # cells, with no wall between

def raiders():
    return [c for c in characters() if c.has("raider") and not c.dead and c.level == "keep"]

def set_truce(truce):
    vars["truce"] = truce
    for raider in raiders():
        if raider.is_monster:
            raider.behaviour = "chaotic" if truce else "evil"
        if truce:
            raider.foe = None
            raider.cancel("fight")
            clear_zones(raider)

def muster(self):
    self.store["lair"] = self.at
    if self.level != "keep":
        return
    if vars.get("raiders_left"):
        self.destroy()
    elif vars.get("truce"):
        self.behaviour = "chaotic"

def raise_alarm(self, enemy):
    if vars.get("truce") and enemy.is_hero:
        bark(self, "To arms! The new one has turned!")
        set_truce(False)
    elif chance(8):
        bark(self, pick(["Get the sapper!", "Mine!", "No quarter!"]))
    if self.level == "keep" and enemy.is_hero:
        if not self.store.get("chasing"):
            bark(self, pick(["Intruder!", "You there! Stand!", "After them!"]))
            for other in raiders():
                if other.is_monster and self.within(other, EARSHOT):
                    give_chase(other, enemy)
        give_chase(self, enemy)
        watch_brawl(named("ulf"), enemy)
    turn(self, enemy)

def watch_brawl(ulf, who):
    if not ulf.dead and not ulf.foe and not vars.get("brawled") and ulf.sees(who):
        vars["brawled"] = True
        bark(ulf, "Carry on, lads. I get up for duels, not for brawls.")

def loiter(self, who):
    if self.behaviour == "chaotic" and not self.foe:
        bark(self, pick(["See Ulf. He's in the hall.", "New, are you? The pay is late.", "Keep out of the study.", "Hot underfoot, isn't it?"]))
    return True

raider = handlers(hatch = muster, turn = raise_alarm, hail = loiter)

def too_busy(self, who):
    """Nobody in the keep will talk while fighting, or with guards at the hero's heels."""
    if self.foe != who and [c for c in attackers(who, 8) if c.store.get("chasing")]:
        bark(self, "Behind you!" if self.protected else "Finish with my lads first.")
        tell("You cannot talk with the guards after you.")
        return True
    return self.foe == who

def call_to_cell(self, who):
    return too_busy(self, who) or through_bars(self, who)

def let_in(self, who):
    gate = named("keep_gate")
    gate.d2, gate.aspect = 0, 1
    sound("door", gate)
    if vars.get("truce") == None:
        gain(who, 80)
    set_truce(True)
    return "In you go, then. Keep your blade in its sheath and nobody will trouble you."

def bribe(self, who):
    if not named("keep_gate").d2:
        return "It's open. I can't open it twice."
    if ask("For %d coins I might forget to ask." % BRIBE, ["Pay", "Keep your money"], speaker = self) != 0:
        return "Then it's the word, or the road."
    return let_in(self, who) if spend(who, "coin", BRIBE) else "That is not %d coins." % BRIBE

def challenge(self, who):
    if vars.get("password"):
        offer("cinders")
    return "Halt, and so forth. What's the [word]?"

hob = person(challenge, {
    "name": "Hob. Not that it's any business of yours.",
    "job": "I stand here. I have not been [paid] since spring.",
    "word password": "If I told you, it would hardly be a word. Our friend in the village knows it. Of course, I have not been [paid].",
    "paid bribe": bribe,
    "cinders": let_in,
    "raiders ulf malchus keep gate": "We are a free company. Ulf does the shouting, Malchus does the digging, and I do the gate.",
}, hail = too_busy)

def greet_ulf(self, who):
    if vars.get("raiders_left"):
        return "I am waiting to see you come up again. I have a bet on it."
    if who.find("orders") or vars.get("read_ledger"):
        offer("ledger")
    if vars.get("brawled"):
        offer("fight")
        return "That is fewer to share the [pay]. The [door] is Malchus's worry, not mine, but the key is for whoever asks me properly."
    return "I don't know your face, and I know all the faces I [pay] for. If it's the [door] you want, you can't have it."

def show_ledger(self, who):
    if vars.get("raiders_left") or not (who.find("orders") or vars.get("read_ledger")):
        return "What about it?"
    vars["raiders_left"] = True
    set_truce(True)
    for man in raiders():
        if man.is_monster:
            man.destroy()
    self.find("key").put_in(who)
    tell("Ulf gives you the key to the deep door. The raiders march out.")
    gain(who, 160)
    return "Owed to Ulf: nothing. NOTHING. Lads! Pack what shines, we're leaving. Here is his key, sapper. Tell him I called."

def duel(self, who):
    set_truce(True)
    self.foe, self.store["challenged"] = who, True
    say("At last, somebody with some conversation. Stand back, lads. This one is mine.")
    end_talk()

def fight_fair(self, enemy):
    (turn if self.store.get("challenged") else raise_alarm)(self, enemy)

ulf = person(greet_ulf, {
    "name": "Ulf. You will have heard the song.",
    "job": "I keep the keep, and Malchus keeps the books. Nine hundred at the season's end: that is the [pay].",
    "pay": "It is all written down, in his study. I don't read, myself, but I like to know it's there.",
    "door key": "The key is on my belt. You could [fight] me for it. Eleven have, and some of them wore armour.",
    "fight": duel,
    "malchus": "A clerk with hot hands. He is down the hole, behind the [door].",
    "raiders keep hob": "Mine, until the [pay] stops.",
    "ledger": show_ledger,
}, hail = too_busy, turn = fight_fair)

def greets_from_cell(locked, freed, later):
    """Returns a digger's greeting. Whichever of them is first spoken to with the door unlocked hands over the key."""

    def greet(self, who):
        if named("cells_door").d2:
            return locked
        if vars.get("prisoners_freed"):
            return later
        vars["prisoners_freed"] = True
        give(who, "key").d1 = named("deep_door").d1
        tell("%s gives you a key to the deep door, filed from a spoon." % self.name)
        gain(who, 60)
        return freed

    return greet

def by_cell(locked, freed):
    return lambda self, who: locked if named("cells_door").d2 else freed

def news_of_garth(self, who):
    return {
        "spared": "He signalled the carts to them, to keep me whole? And you told nobody? Then we both owe you.",
        "gaoled": "In the gaol, for signalling the carts? He only did it to keep me whole. I suppose you had to.",
    }.get(vars.get("traitor"), "Garth, the woodcutter at Alder Cross. They hold me to make him spy on the carts. Tell him that I have all ten fingers.")

def stone_lore(self, who):
    if vars.get("prisoners_freed"):
        learn(who, "stoneshot")
        return "Stone keeps him safe while it is hot. Dob built a gate to keep the sea off it. Pull lever, sea comes. And Dob shows you how to throw a rock with your head. No: from inside."
    return "Stone burns, and Malchus cannot be hurt while it does. Let Dob out, and Dob shows you a trick."

dob = person(greets_from_cell(
    "Dob would like to come out. There is a [lever].",
    "Dob is out! Dob made you a [key], from a spoon. Ask Dob about the [stone] before you go down.",
    "Dob goes home when it is quiet. Ask Dob about the [stone] before you go down.",
), {
    "name dob": "Dob.",
    "job": "Dob digs. Dob would like to stop.",
    "lever out": by_cell("On the gaoler's side, by the cell door. Pull it.", "You pulled it. Dob saw."),
    "key door": by_cell("Lever first. Then key.", "It fits the deep door, behind the hall."),
    "stone malchus": stone_lore,
}, hail = call_to_cell)

dickon = person(greets_from_cell(
    "You're no raider! I'm Dickon, and that's Dob. Pull the [lever] and let us out, and we can get you down to [Malchus].",
    "You did it! I'm Dickon. Take this [key]: it opens the way down to [Malchus]. Have you seen my [father]?",
    "We'll slip away once it's quiet. Our [key] will take you down to [Malchus]. Have you seen my [father]?",
), {
    "name dickon": "Dickon. My [father] is Garth, the woodcutter.",
    "job": "They took me off the road, and set me to dig for [Malchus].",
    "lever out": by_cell("It is in the gaoler's room, beside the cell door. Pull it, and then talk to us again.", "You have pulled it, and bless you."),
    "key door": by_cell("We have filed one for the deep door. It's yours when you pull the [lever].", "It fits the deep door, at the back of the great hall. The steps are behind it."),
    "malchus": "He is at the bottom of the diggings, beside a burning [stone]. No blade can touch him while it burns.",
    "stone heartstone sluice": "The Heartstone. Open the sluice behind it, and the sea will put it out. Dob built the sluice: ask him.",
    "garth father": news_of_garth,
}, hail = call_to_cell)

def hold_court(who, place):
    who.queue("sit", [rest(place, "sit", HOUR)])
