"""The Drowned Bell: it lies in the undercroft, with the sexton who was left to mind it.

The global "bell" goes from "sought" to "found", and ends as "told" or "kept". "sexton_laid" is "word" or "blade".
"""

load("combat.star", "engage", "gain")
load("lib.star", "advise", "give", "is_night")
load("lore.star", "COMMON")
load("talk.star", "person", "reply")
load("things.star", "read", "swing_door", "ticks_until")

TITLE = "The Drowned Bell"
PEAL = ["Dunn", "Bet", "Abel", "Clem"]
TOMBS = ["dunns_tomb", "abels_tomb", "clems_tomb", "bets_tomb"]  # in the order that the journal leads to them
HUSH_MONEY = 80
GLANCE = 10  # ticks between looks at how things stand

# The journal

def settled():
    return vars.get("bell") in ("told", "kept")

def noted(fact):
    return fact in vars.get("bell_facts", [])

def note(fact, text):
    """Writes something down, once. Any fact begins the quest, and none is news once the bell is found."""
    if noted(fact) or vars.get("bell") not in (None, "sought"):
        return
    vars["bell_facts"] = vars.get("bell_facts", []) + [fact]
    if not vars.get("bell"):
        vars["bell"] = "sought"
        after(GLANCE, keep_track)
    update(text)

def update(text = ""):
    todo, goal = next_step()
    if text or vars.get("bell_step") != [todo, goal]:
        vars["bell_step"] = [todo, goal]
        journal(TITLE, text, todo, goal)

def keep_track():
    """Notices what sends this module no message: a key picked up, rubble blasted, a death."""
    if not settled():
        if vars.get("sexton") and vars["sexton"].stats["health"] <= 1:
            lay("blade", "The sexton yields you his maul, looks relieved, and goes out like a candle.")
        elif vars.get("sexton"):
            take_sides(vars["sexton"])
        update()
        after(GLANCE, keep_track)

def next_step():
    """Returns what is to be done and where, from how things stand and not from how they came to."""
    if settled():
        return "", None
    if vars["bell"] == "found":
        return choice_step()
    if named("ringers_gate") and named("undercroft_rubble"):
        return door_step() if named("undercroft_door").d2 else gate_step()
    if vars.get("sexton_laid"):
        return "Look at the bell.", named("drowned_bell")
    if vars.get("sexton") and (noted("sexton") or vars["sexton"].foe):
        return sexton_step()
    return "The way is open. Find the bell.", named("drowned_bell")

def door_step():
    door, key = named("undercroft_door"), named("undercroft_key")
    if key and key.bearer == hero():
        return "Unlock the door at the foot of the crypt's stairs.", door
    if noted("locked") or noted("magpie"):
        return "Fetch the undercroft's key, which was dropped in the crypt.", key
    if noted("anselm") or noted("below"):
        return "Try the door at the foot of the crypt's stairs. The crypt is safer by day.", door
    return "Ask Brother Anselm about the bell.", named("anselm")

def gate_step():
    if not noted("gate"):
        return "Search the undercroft for the bell.", named("ringers_gate")
    unread = [label for label in TOMBS if not noted(label)]
    if unread:
        return "Read the ringers' tombs, for the order of the levers: %d of %d read." % (len(TOMBS) - len(unread), len(TOMBS)), named(unread[0])
    return "Pull the four levers in the ringers' order. The epitaphs are in the journal.", named("bets_lever")

def sexton_step():
    if vars["sexton"].foe == hero():
        return "Beat the sexton, or run.", vars["sexton"]
    if has_letter() or noted("edda"):
        return "Tell the sexton about %s, or fight him." % ("the letter" if has_letter() else "Annis"), vars["sexton"]
    return "Bring the sexton word from old Godwin's vault, or from Edda. Or fight him.", named("confession") or vars["sexton"]

def choice_step():
    if named("godwin").dead:
        return "Tell Brother Anselm about the bell.", named("anselm")
    if vars.get("godwin_pleaded"):
        return "Tell Brother Anselm about the bell, or take Godwin's money.", named("anselm")
    return "Hear what Godwin has to say about the bell, or go straight to Brother Anselm.", named("godwin")

# The village

def bring_up_bell():
    """Lights the word for both who are waiting to hear of it."""
    if vars["bell"] == "found":
        offer_anew(named("anselm"), "bell")
        offer_anew(named("godwin"), "bell")

def about_bell(greeting):
    """Returns a greeting that brings up the bell, once the hero has heard of it."""

    def greet(self, who):
        if vars.get("bell"):
            offer("bell")
        reply(greeting, self, who)

    return greet

def godwins_tale(self, who):
    if vars.get("bell") == "found":
        return plead(self, who)
    if vars.get("bell") == "told":
        return "They all come in to tell me what they think of my grandfather, and it is thirsty work. I have never done such trade. I sleep, too."
    if vars.get("bell") == "kept":
        return "Went through the ice, a hundred winters ago. Very sad. Ask anyone."
    note("godwin", "Godwin says that the chapel's bell went through the ice a hundred winters ago, and the sexton with it. He says it rather quickly.")
    return ("The chapel's bell went through the ice, a hundred winters ago, and the sexton with it. My grandfather saw it go. We drink to it. " +
            "Whatever Brother Anselm thinks he hears, it is frogs.")

def anselms_tale(self, who):
    if vars.get("bell") == "found":
        return disclose(self, who)
    if vars.get("bell") == "told":
        return "Noon, every day. I had no idea that it would be so loud."
    if vars.get("sexton_laid"):
        return "It has stopped. Perhaps it was frogs. I find that I miss it."
    note("anselm", "Brother Anselm hears the drowned bell at night, under the graveyard. There is an undercroft below the crypt. " +
                   "Edda is of the sexton's family, and Magpie was taken up near the crypt.")
    return ("Those in the tower are wood, painted. The true one is in the lake, they say. Then why do I hear it at night, under my graves? There is an undercroft, down the stairs in the crypt, but I never had the key. " +
            "Magpie was arrested running from there. And ask Edda: the sexton was her people.")

def eddas_tale(self, who):
    if vars.get("bell") == "told":
        return "So she was right, and they called her simple for forty years. I have been round to tell everybody."
    if vars.get("sexton_laid"):
        return "I dreamt that old Annis cleared the table, the other night. I can't think why."
    note("edda", "Noll the sexton was Edda's great-grandfather. His wife Annis never believed that he drowned, and laid his place every night for forty years.")
    return ("Noll the sexton was my great-grandfather. Drowned, they said, but he had left his skates at home. " +
            "His Annis never believed it. She laid his place at table every night for forty years.")

def magpies_tale(self, who):
    if vars.get("bell") in ("found", "told", "kept"):
        return "You went in? And came out with nothing but a story? Amateurs."
    note("magpie", "Magpie stole the undercroft's key from Godwin, of all people, and dropped it in the crypt.")
    return ("I found a key in Godwin's mattress, labelled Undercroft. Now why would he have that? I got as far as the crypt, and the floor went bong. " +
            "It will be where I dropped it, near the altar. If you get in, Search the wettest corner. It is where I would put things.")

def plead(self, who):
    vars["godwin_pleaded"] = True
    answer = ask("My father told me, at the end, as his told him. Every beam of this house is that ransom. I will give you %d coins, and Noll a stone. Only let it stay drowned." % HUSH_MONEY,
                 ["Keep his secret", "Make no promise"], speaker = self)
    if answer != 0:
        update()
        after(1, bring_up_bell)
        return "No. Well. You know where Anselm is, and you know where I am."
    vars["bell"] = "kept"
    give(who, "coin", HUSH_MONEY)
    sound("coins", who)
    tell("Godwin gives you %d coins." % HUSH_MONEY)
    set_up("headstone", named("nolls_plot"))
    update("I have taken Godwin's money. The bell stays drowned, and Noll has a stone in the graveyard.")
    gain(who, 30)
    return "It is a good name for a tavern. It would have been a pity to change the sign."

def disclose(self, who):
    if ask("You have been down there. I can smell it. What did you find?", ["Tell him the truth", "Nothing, yet"], speaker = self) != 0:
        after(1, bring_up_bell)
        return "Then I shall go on listening."
    vars["bell"] = "told"
    after(1, raise_bell)  # once he has had his say
    after(ticks_until(12), ring_noon)
    give(who, "ringers_mantle")
    tell("Anselm gives you a ringer's mantle.")
    update("I have told Brother Anselm everything. The bell stands by the chapel door and rings at noon, and I have the ringer's mantle.")
    gain(who, 60)
    return "Under my feet, and that poor man with it. It shall come up today, and I shall say why. Wear this: it is the ringer's, and we have had no use for one."

def raise_bell():
    named("drowned_bell").destroy()
    set_up("chapel_bell", named("bell_stand"))
    tell("It takes nine men and the reeve's advice to bring the bell up.")
    sound("bell", hero())

def set_up(kind, place):
    """Waits, if somebody is standing there."""
    if not create(kind, place.at):
        after(GLANCE, set_up, kind, place)

def ring_noon():
    after(ticks_until(12), ring_noon)
    if hero().level == named("bell_stand").level:
        tell("The chapel bell rings noon.")
        for stroke in range(3):
            after(1 + 60 * stroke, toll)

def toll():
    stand = named("bell_stand")
    if hero().level == stand.level:
        sound("bell", stand if stand.distance(hero()) < 12 else hero())

def ring(self, who):
    sound("bell", self)
    tell("The rooks leave the chapel roof, again.")

hung = handlers(use = ring)

def come_by(self, who):
    self.store["here"] = True
    if not self.store.get("listening"):
        listen(self)

def go_by(self, who):
    self.store["here"] = None

def listen(yard):
    """The sexton strikes the bell all night. Its sound comes from some way off, to be faint."""
    yard.store["listening"] = yard.store.get("here") and not vars.get("sexton_laid") or None
    if not yard.store.get("listening"):
        return
    after(8 * MINUTE, listen, yard)
    if is_night():
        sound("bell", hero().at.offset(9, 9), -5)
        if not noted("heard"):
            tell("A bell tolls, very faintly, under your feet.")
            note("heard", "At night a bell tolls under the graveyard.")

graveyard = handlers(enter = come_by, leave = go_by)

# The undercroft

def descend(self, who):
    if not vars.get("sexton") and not vars.get("sexton_laid"):
        vars["sexton"] = hatch("sexton", named("sextons_post"))
    if not noted("below"):
        sound("bell", who.at.offset(9, 9), -5)
        tell("Somewhere ahead, a bell is humming to itself.")
        note("below", "Below the crypt is an undercroft, and somewhere in it is a bell.")

stair_foot = handlers(enter = descend)

def break_lock(self, who):
    """It never locks again, so nobody can be shut in without the key."""
    sound("door", self)
    if self.d1:
        self.d1, self.d2 = 0, 0
        tell("The old lock turns for the last time, and falls to pieces.")
        note("unlocked", "The key from the crypt's floor opened the undercroft.")

def try_door(self, who):
    swing_door(self, who)
    if self.aspect and self.d1:
        break_lock(self, who)
    elif self.d2:
        note("locked", "The undercroft is locked. Something glinted on the floor of the crypt, near the altar.")

door = handlers(use = try_door, moved = break_lock)

def read_gate(self, who):
    text = "FOUR RANG, EACH IN TURN. PULL AS WE PULLED. ASK AT OUR BEDS."
    tell("Cut over the gate: " + text)
    note("gate", "A gate bars the way, beside four levers. Over it is cut: %s Powder might find another way, by the drain beyond the cistern." % text)

gate = handlers(use = read_gate, look = read_gate)

def enter_hall(self, who):
    if named("ringers_gate") and not noted("gate"):
        read_gate(named("ringers_gate"), who)

hall = handlers(enter = enter_hall)

def read_epitaph(self, who):
    tell(self.traits["epitaph"])
    note(self.label, "On a tomb: " + self.traits["epitaph"])

tomb = handlers(use = read_epitaph, look = read_epitaph)

def pull(self, who):
    """The order is judged only when all four are down, so that it cannot be felt out a lever at a time."""
    bars = named("ringers_gate")
    if not bars:
        tell("It has done its work.")
        return
    if self.aspect:
        tell("You push it up, and the others rise with it.")
        reset(bars)
        return
    self.aspect = 1
    sound("bell", self, self.traits["pitch"])
    rise(self, self.traits["ringer"])
    pulled = bars.store.get("pulled", []) + [self.traits["ringer"]]
    bars.store["pulled"] = pulled
    if pulled == PEAL:
        sound("lever", bars)
        bars.destroy()
        tell("Four notes fall in order, and the gate grinds open.")
        note("peal", "Dunn, Bet, Abel, Clem. The gate is open.")
        gain(who, 25)
    elif len(pulled) == len(PEAL):
        tell("%s: a sour jangle. The levers spring back." % ", ".join(pulled))
        reset(bars)
        wake_critic(bars)

def reset(bars):
    sound("lever", hero())
    for ringer in bars.store.get("pulled", []):
        named(ringer.lower() + "s_lever").aspect = 0
    bars.store["pulled"] = None

def wake_critic(bars):
    if not bars.store.get("jangled"):
        bars.store["jangled"] = True
        if hatch("skeleton", named("critics_corner"), 80):
            tell("One of the dead gets up to complain.")

lever = handlers(use = pull)

def has_letter():
    return noted("letter") or hero().find("confession")

def read_letter(self, who):
    read(self, who)
    note("letter", "Godwin's grandfather left a letter for the sexton, whom he shut in with the bell and never came back for. It says that he can leave off now.")

letter = handlers(use = read_letter)

def drip(self, who):
    if not self.store.get("seen"):
        self.store["seen"] = True
        tell("The drain has fallen in. In the wet corner, one flagstone is cleaner than the rest.")
        advise("search", "Use Search, on the bar at the foot of the view, to find traps and hidden things nearby.")

drain = handlers(enter = drip)

# The sexton

def challenge(self, who):
    if vars.get("sexton") and not noted("sexton") and not vars["sexton"].foe:
        who.cancel()
        converse(vars["sexton"])

belfry = handlers(enter = challenge)

def greet(self, who):
    note("sexton", "The bell is here, and so is Noll the sexton, who does not know that he is dead. He will give it up for word from old Godwin, or from his wife.")
    if has_letter():
        offer("letter")
    if noted("edda"):
        offer("annis")
    return "Godwin? You took your time. No: a soldier. So the king has sent for my [bell] after all. You will have to [fight] me for it."

def deliver(self, who):
    if not has_letter():
        return "What letter? He would have left it in his own vault, the coward, up past the bones."
    lay("word", "The sexton hands you his maul, and goes off through the wall like a man late for supper.")
    end_talk()
    return "Nine weeks. And they never had her? Then it was done right, if it was not done well. A tavern! He might have sent down a jug."

def speak_of_annis(self, who):
    if not noted("edda"):
        return "My wife. You have no word from her, I can tell. Her people keep hens, up top. They would know."
    lay("word", "The sexton hands you his maul, and goes off through the wall like a man late for supper.")
    end_talk()
    return "Forty years, and my place laid? Then it has been more than a fortnight. Oh, it will be stone cold. Mind the bell for me, soldier."

def duel(self, who):
    self.foe = who
    take_sides(self)
    end_talk()
    bark(self, "Then I shall ring you.")
    engage(who, self)

def take_sides(noll):
    """He is fair game while he fights, so that the hero hits back. Left alone, he will talk again."""
    noll.behaviour = "evil" if noll.foe else "neutral"

def busy(self, who):
    return self.foe == who

def stand_guard(self):
    if not self.doing and not self.foe:
        self.queue("guard", [go(named("sextons_post"), 0), act("stand", 10 * MINUTE, named("belfry_door"))])

def look_through(self, who):
    tell("You see Noll the sexton, and the wall behind him.")

sexton = person(greet, {
    "name noll": "Noll, sexton of this parish. [Annis] will be wondering where I am.",
    "job": "I mind the [bell]. I strike her at night, so that [Godwin] will remember.",
    "bell king": "The king wants bells, for cannon. The parish raised a ransom, but [Godwin] had a better idea: a sledge of stones through the ice, and me down here with her until the soldiers go.",
    "godwin": "He locked the door, for safety, and he is minding the ransom. A fortnight, he said. I stir for word from him, or from my [Annis], and for nobody else.",
    "letter": deliver,
    "annis edda": speak_of_annis,
    "fight": duel,
    "bye": "Shut the gate. There is a draught.",
}, {" ".join(COMMON): "That must be since my fortnight began."}, hail = busy, minute = stand_guard, look = look_through)

def lay(how, text):
    noll = vars["sexton"]
    vars["sexton"], vars["sexton_laid"] = None, how
    burst("frostbolt", noll)
    sound("chime", noll)
    tell(text)
    give(hero(), "sextons_maul")
    after(1, dismiss, noll)  # once he has had his say
    note("laid", text)
    gain(hero(), 50 if how == "word" else 35)

def dismiss(noll):
    if noll:
        noll.destroy()

def examine(self, who):
    noll = vars.get("sexton")
    if noll and noll.foe == who:
        tell("Not with the sexton at your back.")
    elif noll:
        converse(noll)
    else:
        sound("bell", self)
        tell("The bell answers your knuckle. Nineteen days are scratched on its frame, and under them: GODWIN HAS THE RANSOM AND THE KEY.")
        if vars.get("bell") == "sought":
            vars["bell"] = "found"
            bring_up_bell()
            update("The bell never drowned. Godwin's grandfather hid it from the king's gunfounders, left the sexton locked in with it, " +
                   "and built his tavern with the ransom that the parish had raised.")

drowned = handlers(use = examine)
