"""The story: Bram trades his key for a meal, and wants his lute back."""

QUEST = "Bram's lute"

def talk(self, who, word):
    """The word is blank for the greeting. The player can click on words in [brackets]."""
    if word == "":
        greet(self, who)
    elif word == "name":
        say("Bram.")
    elif word == "job":
        say("Wood by day. Music by night, when I had my [lute].")
    elif word == "lute":
        say("It is in the cellar under the shed, with a spider as big as a dog. I locked them both in, and I have the [key].")
    elif word == "key" and self.find("key"):
        say("Grill me that fish on the table, and it is yours.")
        journal(QUEST, "Bram will trade his key for a grilled fish.", todo = "Use the fish on the fire", goal = named("fire"))
    elif word == "bye":
        say("Go well.")
    else:
        say("I have no more to say about that.")

def greet(self, who):
    if who.find("lute"):
        end_game("victory", "Bram tunes his lute, and plays until the fire is out.")
        end_talk()
    elif who.find("grilled_fish") and self.find("key") and who.room_for:
        who.find("grilled_fish").destroy()
        self.find("key").put_in(who)
        say("That smells good! Here is the key of the shed. Mind the spider, and bring me my [lute].")
        journal(QUEST, "I have the key of the shed.", todo = "Fetch the lute from the cellar", goal = named("lute"))
    else:
        say("It is too quiet here without my [lute].")

bram = handlers(talk = talk)

def pick_up(self, who):
    if self.put_in(who):
        sound("lute", who)
        journal(QUEST, "", todo = "Take the lute to Bram", goal = named("bram"))

lute = handlers(take = pick_up)
