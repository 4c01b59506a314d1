"""The lute. It remembers its last notes, so that listeners can know a tune."""

load("grey_lady.star", "hear_tune")
load("lib.star", "asleep", "give", "people_near", "today")

NOTES = "CDEFGABc"
SEMITONES = [0, 2, 4, 5, 7, 9, 11, 12]
FERRYMAN = "EDCDEEG"  # the tune that everybody knows

def show(self, who):
    frets = [button((176 + 28 * i, 66, 26, 30), NOTES[i], pluck, i) for i in range(len(NOTES))]
    played = " ".join(self.store.get("played", "").elems())
    window(self, "Lute", frets + [label((28, 74, 110, 16), played, dark = True)], art = "lute")

def pluck(self, who, fret):
    sound("lute", who, SEMITONES[fret])
    rise(who, NOTES[fret])
    played = (self.store.get("played", "") + NOTES[fret])[-len(FERRYMAN):]
    self.store["played"] = played if played != FERRYMAN else None
    show(self, who)
    if played == FERRYMAN:
        applaud(who)

def applaud(player):
    vars["played_ferryman"] = True
    tell("You play The Ferryman through without a slip.")
    hear_tune(player)
    for listener in [p for p in people_near(player, 6) if not asleep(p) and p.sees(player)][:4]:
        bark(listener, pick(["Bravo!", "Again!", "My mother sang that.", "Better than Jory!"]))
        if listener.store.get("tipped") != today():
            listener.store["tipped"] = today()
            give(player, "coin")
            tell("%s tosses you a coin." % listener.name)

lute = handlers(use = show)

def strum(who, note):
    sound("lute", who, SEMITONES[NOTES.index(note)])

def perform_tune():
    """Returns the tasks of playing The Ferryman."""
    tasks = []
    for note in FERRYMAN.elems():
        tasks += [signal(strum, note), wait(12)]
    return tasks
