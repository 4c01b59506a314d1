def work(who, place):
    who.queue("work", [reserve(place), go(place), wait(20 + random(60)), signal(earn, 2), release(place), roam(place, 3)])

def earn(who, coins):
    vars["earned"] = vars.get("earned", 0) + coins
    create("coin", who, count = coins)

def potter(who, place):
    who.queue("potter", [roam(place, 3), wait(random(90) + 1)])

def ring(self, who):
    answer = ask("Ring the bell?", ["Softly", "For victory"])
    vars["rung"] = answer
    if answer == 1:
        end_game("victory")

bell = handlers(use = ring)

def chat(self, who, word):
    self.store["heard"] = word
    say("Fine [weather].")

gossip = handlers(talk = chat)
