"""Shops. A keeper sells what is in their stock, and each price can be argued."""

load("lib.star", "coins", "counted", "give", "spend", "the", "today")

PATIENCE = 3  # offers that a keeper hears

def asking_price(keeper, thing):
    price = thing.traits.get("price", 1)
    return price + (price + 3) // 4 if offended(keeper) else price

def offered_price(keeper, thing):
    if thing.traits.get("found"):
        return 1  # or digging it up would be a living
    return thing.traits.get("price", 0) // (3 if offended(keeper) else 2)

def offended(keeper):
    return keeper.store.get("offended") == today()

def open_shop(keeper, who, wares):
    """wares gives the number of each kind that the keeper has every morning."""
    stock = keeper.find("stock") or create("stock", keeper)
    if keeper.store.get("stocked") != today():
        keeper.store["stocked"] = today()
        for kind, count in wares.items():
            for _ in range(count - stock.total(kind)):
                if stock.room_for:
                    create(kind, stock)
    show(keeper, who)

def show(keeper, who):
    theirs = [(thing, coins(asking_price(keeper, thing))) for thing in keeper.find("stock").contents]
    mine = [(thing, coins(offered_price(keeper, thing))) for thing in who.contents if thing.where == "carried" and offered_price(keeper, thing)]
    window(keeper, keeper.name, [
        label((28, 50, 180, 16), "Buy"),
        item_list((28, 68, 180, 180), theirs, buy),
        label((222, 50, 180, 16), "Sell"),
        item_list((222, 68, 180, 180), mine, sell),
        label((28, 256, 374, 16), "You have %s." % coins(who.total("coin"))),
    ], art = "counter")
    if not keeper.has_job("trade"):
        keeper.interrupt("trade", [act("stand", 15 * MINUTE, who)])

def retort(keeper, text):
    """A bark would be hidden by the shop's window."""
    tell("%s: “%s”" % (keeper.name, text))

def haggle(keeper, who, thing, price):
    """Returns the price agreed on, or None."""
    least = max(1, price * (70 if who.knows("haggling") else 85) // 100)
    text = "%s? To you, %s." % (thing.name, coins(price))
    for round in range(PATIENCE + 1):
        may_haggle = round < PATIENCE and price > 1 and not offended(keeper)
        answer = ask(text, ["Pay " + coins(price), "Leave it"] + (["Haggle"] if may_haggle else []), speaker = keeper)
        if answer != 2:
            return price if answer == 0 else None
        offer = ask_number("What do you offer?", 1, price, price, speaker = keeper)
        if offer == None:
            return None
        if 2 * offer < least:
            keeper.store["offended"] = today()
            retort(keeper, "That is an insult. Come back tomorrow, with manners.")
            return None
        if offer >= (price + least + 1) // 2 or offer >= least and round > 0:
            retort(keeper, "Done, and you rob me.")
            return offer
        price = max((price + offer + 1) // 2, least)
        text = pick(["I have mouths to feed. %s.", "It cost me more than that. Say %s.", "You are hard. %s, then."]) % coins(price)
    return None

def buy(keeper, who, thing):
    if thing.holder == keeper.find("stock"):
        price = haggle(keeper, who, thing, asking_price(keeper, thing))
        if price != None and not spend(who, "coin", price):
            retort(keeper, "Your purse says otherwise.")
        elif price != None:
            one = thing.split(1) if thing.count > 1 else thing
            tell("You buy %s for %s." % (the(one), coins(price)))
            sound("coins", who)
            if not one.put_in(who):
                one.move_to(who.at)
    show(keeper, who)

def sell(keeper, who, thing):
    if thing.bearer == who and thing.contents:
        retort(keeper, "Empty it first.")
    elif thing.bearer == who:
        price, name = offered_price(keeper, thing) * thing.count, counted(thing)
        if ask("I will give you %s for %s." % (coins(price), name), ["Sell", "Keep"], speaker = keeper) == 0:
            if not thing.put_in(keeper.find("stock")):
                thing.destroy()
            give(who, "coin", price)
            tell("You sell %s for %s." % (name, coins(price)))
            sound("coins", who)
    show(keeper, who)
