"""The scene that a new game opens with: the village, the mountain, and whom to see first."""

load("perks.star", "ask_calling")

def play_opening():
    """The calling is asked first, so that it follows straight on from making the hero."""
    scene([fade_out(0), signal(begin_with_calling)])

def begin_with_calling(who):
    """Esc skips the question as it does any scene, and leaves it to Brandt."""
    if ask_calling(who):
        show_village()

def show_village():
    brandt, crater = named("brandt"), spot("alder-cross", 42, 15)
    scene([
        camera(named("jetty").at.offset(4, 2)),
        camera(named("square"), 190, wait = False),
        fade_in(25),
        caption("Alder Cross has one tavern, one smith and one mountain.\nUntil this spring, only the tavern gave any trouble.", 160),
        fade_out(12),
        camera(crater.offset(2, 4)),
        camera(crater, 70, wait = False),
        fade_in(12),
        wait(15),
        signal(belch, crater),
        cue_sound("rumble"),
        cue_shake(70, 6),
        caption("Old Kiln has slept for three hundred years.\nLately she has been turning over.", 135),
        fade_out(12),
        camera(brandt),
        direct(brandt, [act("stand", 1, hero())], wait = False),
        fade_in(12),
        cue_shake(25, 2),
        speech(brandt, "That is the third since breakfast. You had my letter, corporal? Good. I know who is doing it.", 150),
        act("stand", 1, brandt),
        speech(brandt, "Come here and talk to me, before you so much as look at the tavern.", 110),
    ])

def belch(_, crater):
    for delay, dx, dy in [(1, 0, -1), (14, -2, -2), (30, 1, -2), (52, -1, 0)]:
        after(delay, spit, crater.offset(dx, dy))

def spit(at):
    burst("fireball", at)
