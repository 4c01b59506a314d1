def open_up(self, who):
    window(self, self.name, [contents((14, 14, 160, 72), self)], size = (188, 100))

container = handlers(use = open_up)

def point_on(self, who, target):
    tell("on " + target.name)

def point_at(self, who, at):
    tell("at %d,%d" % (at.x, at.y))

wand = handlers(use_on = point_on, use_at = point_at)

def pluck(self, who, note):
    tell(note)

def show_lute(self, who):
    window(self, "Lute", [button((14 + 32 * i, 14, 30, 30), note, pluck, note) for i, note in enumerate(["do", "re", "mi"])], art = "no-such-art")

lute = handlers(use = show_lute)

def read(self, who):
    window(self, "Note", [label((20, 20, 160, 64), "All work and no play. " * 12, dark = True)], size = (200, 104))

def tear(self, who):
    fail("the note tears")

note = handlers(use = read, look = tear)

def sparkle(self, who):
    bark(who, "Let there be light, and a good deal of it, over all this yard!")
    rise(who, "Fizz")
    sound("fizz", who, 3)
    who.stats["mana"] -= 1

spark = handlers(use = sparkle)

def sleep(self, who):
    choice = ask("It looks soft. What will you do?", ["Sleep", "Give up"])
    if choice == 0:
        hours = ask_number("For how many hours?", 1, 12, 8)
        if hours:
            tell("%d hours" % hours)
            pass_time(hours * HOUR)
    elif choice == 1:
        end_game("You gave up.")

bed = handlers(use = sleep)

def buy(self, who, thing):
    tell("bought " + thing.name)

def swap(self, who, thing):
    thing.put_in(named("chest") if thing.bearer == who else who)

def haggle(self, who, thing):
    tell("%s for %s" % (ask_number("How much?", 1, 3, 2), thing.name))

def stall(self, who):
    theirs = [ware(thing, 3, [("Buy", swap), ("Haggle", haggle)]) for thing in sorted(named("chest").contents, key = lambda thing: thing.id)]
    trade(self, theirs, [ware(thing, 1, [("Sell", swap)]) for thing in who.contents if thing.slot], "coin", "Look.")

def chat(self, who, word):
    if word == "":
        say("Good day. I work in [iron], and have things to [sell].")
    elif word == "sell":
        goods = [(thing, "%s, 3 coins" % thing.name) for thing in named("chest").contents]
        window(self, "Wares", [item_list((14, 14, 170, 111), goods, buy)], size = (198, 139))
        end_talk()
    elif word == "trade":
        live_window(self, stall)
        end_talk()
    elif word == "bye":
        say("Farewell.")
    else:
        say("You said %s." % word)

smith = handlers(talk = chat)

def stir(who, place):
    who.queue("stirring", [act("work", HOUR)])
