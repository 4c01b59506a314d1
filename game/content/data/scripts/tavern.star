"""The tavern's waitress: her round, and an order that interrupts it."""

load("lib.star", "coins", "give", "remark", "spend")

MENU = [("Ale", "ale"), ("Eel stew", "stew"), ("A loaf", "bread")]

def wait_tables(who, place):
    tables = [thing for thing in near(place, 7) if thing.kind in ("table", "laidtable", "roundtable")]
    table, hearth = pick(tables), named("hearth")
    who.queue("round", [go(table), act("work", 2 * MINUTE, table), signal(hum), go(hearth), act("work", MINUTE, hearth), wait(MINUTE)])

def hum(who):
    remark(who, ["Wave if you want me!", "Mind your elbows.", "Who had the stew?"], 30)

def on_duty(waitress):
    return waitress.has_job("round")

def flag_down(self, who):
    """From across the room a call brings her over. Beside her, it is a chat."""
    if not on_duty(self) or not vars.get("in_tavern") or self.within(who) and not who.on:
        return False
    if self.has_job("order"):
        bark(self, "I have only the two hands!")
    else:
        bark(self, "Coming!")
        self.interrupt("order", [go(who), signal(take_order, who)], failed = give_up)
    return True

def take_order(self, guest):
    self.face(guest)
    prices = [traits(kind)["price"] for _, kind in MENU]
    choices = ["%s, %s" % (MENU[i][0], coins(prices[i])) for i in range(len(MENU))]
    answer = ask("What will it be?", choices + ["Nothing, thank you"], speaker = self)
    if answer == None or answer == len(MENU):
        bark(self, "Suit yourself.")
    elif guest.total("coin") < prices[answer]:
        bark(self, "Godwin gives no credit.")
    else:
        kind = MENU[answer][1]
        source = named("kegs" if kind == "ale" else "hearth")
        self.then([
            reserve(source), go(source), act("work", 2 * MINUTE, source), release(source), signal(dish_up, kind), wait(10),
            go(guest), signal(serve, guest, prices[answer]),
        ])

def dish_up(self, kind):
    self.store["dish"] = create(kind, self)
    if not vars.get("in_tavern"):
        give_up(self, "the guest has left")
        self.cancel("order")

def serve(self, guest, price):
    self.face(guest)
    if spend(guest, "coin", price):
        dish = give(guest, self.store["dish"].kind)
        bark(self, "There you are, my dear.")
        tell("%s serves you %s, and takes %s." % (self.name, dish.name.lower(), coins(price)))
        sound("coins", guest)
    else:
        bark(self, "No coin, no supper.")
    clear_tray(self)

def give_up(self, reason):
    remark(self, ["Now where has that one gone?"])
    clear_tray(self)

def clear_tray(self):
    if self.store.get("dish"):
        self.store["dish"].destroy(1)
    self.store["dish"] = None

def come_in(self, who):
    vars["in_tavern"] = True
    if not self.store.get("seen"):
        self.store["seen"] = True
        tell("The Drowned Bell smells of eels and woodsmoke. Click on the waitress to call her over.{gamepad}The Drowned Bell smells of eels and woodsmoke. Talk to the waitress to call her over.")

def go_out(self, who):
    vars["in_tavern"] = None

room = handlers(enter = come_in, leave = go_out)
