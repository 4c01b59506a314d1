"""The staged scenes. Each is a list of steps, played in order."""

QUEST = "The dark light"

def opening():
    osk = named("osk")
    scene([
        fade_out(0),
        camera(named("lighthouse")),
        fade_in(30),
        caption("Gull Island, an hour before dusk.", 70),
        camera(hero(), 70, wait = False),
        direct(hero(), [go(named("landing"), 0)], wait = False),
        direct(osk, [go(named("landing"), 2)]),
        speech(osk, "Nell! Old Claw has had the lens out of the light, and your mother's boat is still at sea."),
        speech(hero(), "Then I will have it back."),
        speech(osk, "Not bare-handed. See Pim about his sling."),
        signal(set_out),
    ])

def set_out(who):
    journal(QUEST, "A crab has stolen the lens, and Mother is at sea.", todo = "Ask Pim for his sling", goal = named("pim"))
    hint("Click to walk, to talk or to pick things up. Press {inventory} to see what you carry.{gamepad}Walk with the d-pad. {use} talks or picks things up, and {inventory} shows what you carry.")

def low_tide():
    steps = [cue_sound("bell"), camera(named("crossing"), 40), cue_sound("rumble")]
    for dx in range(-4, 4):
        steps += [cue_shake(6, 2), signal(raise_stone, dx), wait(8)]
    scene(steps + [wait(20), signal(point_to_cave)])

def raise_stone(who, dx):
    cell = named("crossing").at.offset(dx, 0)
    if cell.ground == "sea":
        cell.set_tile("details", "stones")

def point_to_cave(who):
    journal(QUEST, "The tide has gone out.", todo = "Fetch the lens from the cave", goal = named("lens"))
    hint("Click on a crab, or press {attack}, to shoot. A bun will mend you.{gamepad}Press {attack} to shoot the nearest crab. A bun will mend you.")

def meet_old_claw(crab):
    scene([
        camera(crab, 25),
        cue_sound("rumble"),
        cue_shake(30),
        direct(crab, [act("threaten", 40)]),
        speech(hero(), "That is a great deal of crab."),
    ])

def ending():
    lighthouse = named("lighthouse")
    scene([
        direct(named("osk"), [go(lighthouse)]),
        camera(lighthouse, 30),
        signal(light_up),
        cue_sound("bell"),
        direct(named("osk"), [act("cheer", 60)], wait = False),
        direct(hero(), [act("cheer", 60)]),
        fade_out(),
        signal(moor),
        camera(named("boat")),
        fade_in(),
        caption("Before the moon is up, there is a sail at the jetty.", 110),
        signal(win),
    ])

def light_up(who):
    who.find("lens").destroy()
    named("lighthouse").aspect = 1

def moor(who):
    named("boat").hidden = False

def win(who):
    journal(QUEST, "The light is lit.")
    end_game("victory", "The Petrel comes home by the Gull Light.\n\nOsk keeps his spoons in a locked drawer now.")
