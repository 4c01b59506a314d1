"""The scene that a won game closes with, and its epilogue."""

def closing_steps():
    brandt, room = named("brandt"), named("taproom").at
    guest, thanks = grateful()
    return [
        camera(named("malchus"), 20),
        cue_sound("rumble"),
        cue_shake(60, 7),
        wait(60),
        cue_shake(40, 2),
        caption("The mountain draws one long breath, and lets it go.", 110),
        fade_out(30),
        signal(gather, [brandt, guest]),
        camera(room),
        direct(brandt, [act("stand", 1, hero())], wait = False),
        direct(guest, [act("stand", 1, hero())], wait = False),
        act("stand", 1, brandt),
        caption("Some days later, at the Drowned Bell.", 70),
        fade_in(30),
        cue_sound("fanfare"),
        speech(brandt, "Three days, and not a cup has walked off a shelf. That was tidy work, corporal.", 150),
        act("stand", 1, guest),
        speech(guest, thanks, 150),
        act("stand", 1, brandt),
        speech(brandt, "There is a place for you in the watch. No? Then sit down. This round is mine.", 150),
        fade_out(40),
    ]

def grateful():
    """Returns whoever has most to thank the hero for, and what they say."""
    if vars.get("prisoners_freed"):
        return named("dickon"), "I have slept in my own bed, and I have all ten fingers. I keep counting them."
    return named("aldric"), "My anvil has stayed where I left it all week. I hardly know where to look for it."

def gather(who, company):
    room = named("taproom").at
    vars["duel"] = None  # which ends its music
    for person, (dx, dy) in zip([who] + company, [(0, 0), (0, -1), (-1, 0)]):
        if person != who:
            person.cancel()
        person.move_to(room.offset(dx, dy))

def epilogue():
    deeds = [
        {
            "powder": "You came into Harrow Keep as a sapper should, through the wall.",
            "talk": "You talked your way into Harrow Keep, and Hob has not heard the last of it.",
            "key": "You let yourself into Harrow Keep with its own key.",
        }.get(vars.get("way_in")),
        "Ulf's men went home, and one of them writes." if vars.get("raiders_left") else
        "Ulf's song has a last verse now, and you are in it." if named("ulf").dead else None,
        None if vars.get("raiders_left") else "What was left of the raiders was gone by morning.",
        {
            "sea": "The sea has the diggings now, and Eelis says the fishing there is remarkable.",
            "powder": "They heard your last keg in Alder Cross, where it cured the reeve's hiccups.",
        }[vars["quenched"]],
    ]
    village = [
        garths_end(),
        {
            "ring": "The crypt is quiet, and there are flowers in it.",
            "tune": "The crypt is quiet, and there are flowers in it.",
            "blade": "The crypt is quiet, and Anselm does not thank you for it.",
        }.get(vars.get("lady")),
        {"fed": "Wat leaves a hen out on cold nights, and denies it.", "killed": "Wat has all his hens, and the hills are short of a voice."}.get(vars.get("wolf")),
        {"done": "Rafe tells everyone whose bread kept him at his post."}.get(vars.get("supper")),
        {"free": "Magpie is at large, and nothing of yours ever goes missing."}.get(vars.get("magpie")),
        {
            "told": "The chapel bell rings every noon, and Godwin has kept the sign.",
            "kept": "The bell is still drowned, and somebody leaves a jug by the sexton's stone.",
        }.get(vars.get("bell")),
    ]
    last = ["Old Kiln turns over, and goes back to sleep. You hang up your spade again, over the bar of the Drowned Bell."]
    paragraphs = [" ".join([line for line in lines if line]) for lines in (deeds, village, last)]
    return "\n\n".join([text for text in paragraphs if text])

def garths_end():
    if vars.get("prisoners_freed"):
        return {
            "spared": "Garth has his son back, and you have never paid for firewood since.",
            "gaoled": "Dickon visits his father on Sundays, through the bars.",
        }.get(vars.get("traitor"), "Dickon came home, and his father wept, and would not say why.")
    return "Garth still walks out on the jetty at night, with no lantern." if vars.get("traitor") in ("spared", "gaoled") else None
