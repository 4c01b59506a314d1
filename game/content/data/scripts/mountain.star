"""The Mountain Stirs, the main quest. The global "stage" counts through STAGES."""

load("closing.star", "closing_steps", "epilogue")
load("combat.star", "beset", "gain", "pause", "turn")
load("dangers.star", "warn")
load("lib.star", "advise", "attackers", "give")
load("perks.star", "ask_calling", "has_calling")
load("powder.star", "bursts", "leave_crater", powder_step = "next_step")
load("things.star", "key_for", "read")

TITLE = "The Mountain Stirs"
ARRIVED, SENT, ARMED, ON_THE_ROAD, AT_THE_KEEP, INSIDE, BELOW, FACING_HIM, UNWARDED = range(9)

# What is written at each stage, what is to be done, and where.
STAGES = [
    ("My old captain has sent for me. He does not say why, but he wants a sapper.", "Find Captain Brandt, and ask about Malchus.", "brandt"),
    ("Malchus, who was our fire-master, holds Harrow Keep and is digging into the mountain to wake it. " +
     "Brandt knows of two ways in: the gate, if I can learn how, and the choked postern, if I can make powder.",
     "Buy a better weapon from Aldric the smith, and wear it.", "aldric"),
    ("", "Take the Harrow Road to the keep.", "gate_post"),
    ("", "Follow the road to Harrow Keep.", "gate_post"),
    ("The gate is locked and has a keeper. The postern is further along the wall, under rubble.", "Get into the keep, by the gate or the postern.", "gate_post"),
    ("I am inside. The diggings are behind the hall, through a door to which Ulf has the key. The diggers may know more.",
     "Get the deep door's key from Ulf, or from the diggers.", "ulf"),
    ("The steps go a long way down, and it grows warmer.", "Find Malchus.", "heartstone"),
    ("Nothing touches him while the Heartstone burns.", "Cool the Heartstone by opening the sluice, or shatter it with powder.", "sluice_lever"),
    ("The stone is out, and he is only a man.", "Kill Malchus.", "malchus"),
]

LETTER = ("Corporal,\n\nI know that you have hung up your spade. Take it down again.\n\n" +
          "The ground shakes here, and I know who is shaking it. Come to Alder Cross, and ask for me.\n\nBrandt")

def stage():
    return vars.get("stage", -1)

def reach(new, experience = 0):
    if new > stage():
        vars["stage"] = new
        set_task(STAGES[new][0])
        gain(hero(), experience)

def making_powder():
    """The player follows one quest at a time, so this one leads through the steps of Black Powder when it needs them."""
    return vars.get("powder") == "asked" and not vars.get("password")

def lead():
    """Returns the next thing that is worth doing before setting out, and where."""
    if not vars.get("powder"):
        return "Ask Aldric about powder, for the postern.", "aldric"
    if making_powder():
        return powder_step(hero())
    return STAGES[ARMED][1:]

def way_there():
    return powder_step(hero()) if making_powder() else STAGES[ON_THE_ROAD][1:]

def way_in():
    if not named("postern_rubble"):
        return "Go in by the postern.", "keep_postern_way"
    if not named("keep_gate").d2:
        return "Go in by the gate.", "keep_gate_inside"
    if hero().find("powder_keg"):
        return "Blast the rubble from the postern, or try the gate.", "postern_rubble"
    if making_powder():
        return powder_step(hero())
    return STAGES[AT_THE_KEEP][1:]

def way_down():
    door = named("deep_door")
    if not door.d2 or key_for(door, hero()):
        return "Go down the steps behind the hall.", "keep_way_down"
    if named("ulf").dead:
        return "Take the key from Ulf's body.", "ulf"
    return STAGES[INSIDE][1:]

def current_task():
    choose = {ARMED: lead, ON_THE_ROAD: way_there, AT_THE_KEEP: way_in, INSIDE: way_down}.get(stage())
    return choose() if choose else STAGES[stage()][1:]

def set_task(text):
    vars["task"], goal = current_task()
    journal(TITLE, text, vars["task"], named(goal))

def just_arrived(who):
    return stage() == ARRIVED

def begin():
    letter = give(hero(), "note")
    letter.store["text"] = LETTER
    reach(ARRIVED)
    advise("walk", "Click on the ground to walk, and on people and things to deal with them. The mark on the little map shows where to go next.{gamepad}Walk with the d-pad. {use} deals with whoever is nearest, and {B} lists more actions. The mark on the little map shows where to go next.", just_arrived)

def follow(who):
    """Notices where the hero has got to."""
    warn(who)
    if who.level == "caves":
        reach(BELOW, 40)
    elif who.level == "keep":
        if stage() < INSIDE:
            vars["way_in"] = "talk" if vars.get("truce") != None else "key" if named("postern_rubble") else "powder"
        reach(INSIDE, 50)
    elif min(who.distance(named("gate_post")), who.distance(named("postern"))) < 9:
        reach(AT_THE_KEEP, 10)
    elif stage() < SENT:
        return
    elif who.level == "wilds":
        reach(ON_THE_ROAD)
    elif who.worn("weapon") and who.worn("weapon").kind != "dagger":
        reach(ARMED)
    if vars.get("task") != current_task()[0]:
        set_task("")

def tremor():
    if stage() < UNWARDED and hero().doing != "sleep":
        sound("rumble", hero())
        tell(["The ground shivers.", "Old Kiln grumbles, deep down.", "Dust sifts down, and for a moment nothing moves."][hour_of_day() % 3])

def greet_brandt(self, who):
    if vars.get("magpie") == "asked":
        offer("bail")
    if vars.get("briefed"):
        return "Still here, corporal? The [keep] is up the Harrow Road."
    enrolled = not has_calling(who) and ask_calling(who, "Corporal! You came. I must put you on the roll. ", self)
    return ("So you were." if enrolled else "Corporal!") + " You have felt the ground? That is no act of God. That is [Malchus]."

def brief(self, who):
    if not vars.get("briefed"):
        vars["briefed"] = True
        reach(SENT, 10)
        give(who, "coin", 40)
        tell("Brandt gives you 40 coins.")
        advise("journal", "Press {journal} for your journal. Townsfolk have work for you, and sell arms and spells.")
    return ("Our own fire-master, from the siege of Varn. He has hired raiders, taken Harrow [Keep], and dug down to the heart of Old Kiln. " +
            "He means to wake her, and sell the trick to a king. I have two men and a bad knee. Here is the watch's purse: stop him.")

def challenge(self, who):
    warlock = named("malchus")
    if not who.is_hero or vars.get("duel") or warlock.dead:
        return
    vars["duel"] = True
    who.cancel()
    answer = ask("Ah, the corporal. You dug such tidy holes. Did you never wonder what lay under them? In an hour she wakes, and every crown in the world will bid for me.",
        ["And Alder Cross?", "I have come to fill this one in."], speaker = warlock)
    retort = "A demonstration needs something to be demonstrated upon." if answer == 0 else "With that little spade?"
    ask(retort + " Strike, by all means. While the Heartstone burns, I am part of the mountain.", ["We shall see."], speaker = warlock)
    warlock.behaviour, warlock.foe = "evil", who
    reach(FACING_HIM)

threshold = handlers(enter = challenge)

def quench(how, steps):
    """Plays some steps, in which the stone goes out, and then his answer."""
    warlock = named("malchus")
    vars["quenched"], vars["duel"] = how, True
    for other in attackers(hero(), 30):
        pause(other, 9)
    scene(steps + [
        camera(warlock, 15),
        direct(warlock, [act("hurt", 12, hero())], wait = False),
        speech(warlock, "No! Eleven years, that took me! Stand still, corporal, and burn.", 110),
        signal(unward),
    ])

def put_out(_, kind):
    stone = named("heartstone")
    at = stone.at
    stone.destroy()
    sound("sizzle", at)
    sound("blast", at)
    shake(45, 9)
    bursts(kind, at)
    if kind == "blast":
        leave_crater(at)

def unward(who):
    warlock = named("malchus")
    warlock.set_flag("warded", False)
    warlock.behaviour, warlock.foe = "evil", who
    reach(UNWARDED, 30)
    advise("warlock", "Malchus can be hurt now. His circles of fire burn you badly, and heal him: step off them, and then strike.", beset)

def flood(_, top, bottom, left, right):
    """Lays the sea over some cells, counted from the Heartstone's."""
    stone = named("heartstone").at
    for dy in range(top, bottom + 1):
        for dx in range(left, right + 1):
            stone.offset(dx, dy).set_ground("water")
        burst("frostbolt", stone.offset(left + dy % 2, dy))

def open_sluice(self, who):
    sluice, stone = named("sluice"), named("heartstone")
    if sluice.aspect:
        tell("The sea is not going back.")
        return
    if not stone:
        tell("The stone is out already. There is no call to get your feet wet.")
        return
    named("sluice_lever").aspect, sluice.aspect = 1, 1
    sound("lever", self)
    quench("sea", [
        direct(named("malchus"), [go(named("summon_1"), 0)], wait = False),
        camera(sluice, 10),
        cue_sound("rush"),
        cue_shake(90, 3),
        signal(flood, -8, -6, -1, 0),
        wait(20),
        camera(stone.at, 50, wait = False),
        signal(flood, -5, -4, -1, 0),
        wait(20),
        signal(flood, -3, -2, -1, 0),
        wait(20),
        signal(flood, -1, 0, -1, 1),
        signal(put_out, "frostbolt"),
        caption("The sea roars down the channel, and the Heartstone bursts in a scream of steam.", 100),
    ])

sluice_lever = handlers(use = open_sluice)

def touch_stone(self, who):
    if not who.find("powder_keg"):
        tell("It would take the skin off your hand. It needs a great deal of water, or a keg of powder.")
    else:
        who.find("powder_keg").send("use_at", who, who.at)

def shatter(self, who, kind):
    if not vars.get("quenched"):
        quench("powder", [camera(self.at, 12), wait(12), signal(put_out, "blast"), caption("The Heartstone flies into a thousand sparks.", 90)])

heartstone = handlers(use = touch_stone, struck = shatter)

def fight(self, enemy):
    """He calls up help as each third of his strength goes."""
    called = self.store.get("called", 0)
    if called < 2 and 3 * self.stats["health"] <= (2 - called) * self.stats["max_health"]:
        self.store["called"] = called + 1
        bark(self, ["Up, you idle bones!", "Burn, then! All of you!"][called])
        self.interrupt("fight", [act("cast", 25), signal(summon, named("summon_%d" % (called + 1)))])
    elif self.has("warded") and chance(55):
        # He is in no hurry, which leaves the player time to think.
        bark(self, pick(["Do go on.", "The stone, corporal. It is all in the stone.", "Is that the best that the army can do?"]))
        self.interrupt("fight", [act("stand", 70, enemy)])
    elif self.distance(enemy) <= 2 and now() >= self.store.get("blink_at", 0):
        blink(self, enemy)
    else:
        turn(self, enemy)

def blink(self, enemy):
    """He steps through the fire to the post that is furthest from his enemy, and casts from there."""
    self.store["blink_at"] = now() + 7 * MINUTE
    burst("fireball", self)
    sound("spell", self)
    self.move_to(max([named(post) for post in ("summon_1", "summon_2", "warlock_post")], key = enemy.distance))
    burst("fireball", self)
    self.store["move_at"], self.store["ready_at"] = None, None
    turn(self, enemy)

def summon(self, place):
    burst("fireball", place)
    sound("burst", place)
    servant = hatch("cinder", place, 80)
    if servant:
        servant.foe = hero()

def disdain(self, who):
    challenge(self, who)
    return True

malchus = handlers(turn = fight, hail = disdain)

def check_victory():
    if named("malchus").dead and not vars.get("won") and not hero().dead:
        vars["won"] = True
        for other in near(hero(), 30):
            if other.is_monster and not other.dead:
                other.kill()
        journal(TITLE, "Malchus is dead, and the ground is still.")
        scene(closing_steps() + [signal(finish)])

def finish(_ = None):
    end_game("victory", epilogue())

def read_ledger(self, who):
    read(self, who)
    if not vars.get("read_ledger"):
        vars["read_ledger"] = True
        set_task("By his ledger, Malchus means to let the keep burn with Ulf in it. Ulf might like to see that.")

ledger = handlers(use = read_ledger)
