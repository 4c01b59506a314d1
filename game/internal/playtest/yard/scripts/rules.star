load("things.star", "open_up")

def look(self, who):
    tell("You see %s." % self.name)

def take(self, who):
    self.put_in(who)

def drop(self, who, at):
    self.move_to(at)

def put(self, who, holder):
    self.put_in(holder)

def wear(self, who):
    self.wear(who)

def remove(self, who):
    self.put_in(who)

def use(self, who):
    if self.is_character:
        open_up(self, who)

def attack(self, who):
    self.stats["health"] -= 5
    rise(self, "5")
    if self.stats["health"] <= 0:
        self.kill()
