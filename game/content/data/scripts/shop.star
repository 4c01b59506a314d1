"""Shops. A keeper sells what is in their stock, each price can be argued, and any deal can be undone."""

load("lib.star", "coins", "counted", "give", "spend", "the", "today")
load("things.star", "carried")

PATIENCE = 3  # offers that a keeper hears
REMEMBERED = 40  # deals of each kind that can be undone

# A keeper's store has two lists of [kind, price, count]: what the hero has "bought" in this
# visit, and "sold" today. Either can go back at the same price, the latest first.

def last_deal(keeper, book, kind):
    """Returns [kind, price, count], or None."""
    for deal in reversed(keeper.store.get(book, [])):
        if deal[0] == kind:
            return deal
    return None

def note_deal(keeper, book, kind, price, count):
    deals = keeper.store.get(book, [])
    if deals and deals[-1][:2] == [kind, price]:
        count += deals.pop()[2]
    keeper.store[book] = (deals + [[kind, price, count]])[-REMEMBERED:]

def undo_deal(keeper, book, kind):
    """Takes one thing off the latest deal in that kind."""
    deals = keeper.store[book]
    [deal for deal in deals if deal[0] == kind][-1][2] -= 1
    keeper.store[book] = [deal for deal in deals if deal[2]]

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
        keeper.store["stocked"], keeper.store["sold"] = today(), None
        for kind, count in wares.items():
            for _ in range(count - stock.total(kind)):
                if stock.room_for:
                    create(kind, stock)
    keeper.store["bought"] = None
    retort(keeper, "You again. My prices have gone up." if offended(keeper) else "See what you like.")

def retort(keeper, text):
    """Shows the shop, with what the keeper has to say."""
    live_window(keeper, show, text)

def show(keeper, who, speech):
    theirs = [their_ware(keeper, thing) for thing in keeper.find("stock").contents]
    goods = [thing for thing in carried(who) if thing.where != "known"]
    mine = [my_ware(keeper, thing) for thing in goods if offered_price(keeper, thing) or last_deal(keeper, "bought", thing.kind)]
    trade(keeper, theirs, mine, "coin", speech)

def their_ware(keeper, thing):
    deal = last_deal(keeper, "sold", thing.kind)
    if deal:
        return ware(thing, deal[1], [("Buy back", buy)], "Was yours")
    price = asking_price(keeper, thing)
    return ware(thing, price, [("Buy", buy)] + ([("Haggle", haggle)] if price > 1 and not offended(keeper) else []))

def my_ware(keeper, thing):
    deal = last_deal(keeper, "bought", thing.kind)
    price = deal[1] if deal else offered_price(keeper, thing)
    if thing.where == "worn":
        return ware(thing, price, [("Take off", take_off)], "Worn")
    if thing.contents:
        return ware(thing, price, [], "Not empty")
    others = [("Wear", put_on)] if thing.slot else [("Sell all", sell_all)] if thing.count > 1 and not deal else []
    return ware(thing, price, [("Return" if deal else "Sell", sell)] + others, "Just bought" if deal else "")

def put_on(keeper, who, thing):
    thing.send("wear", who)

def take_off(keeper, who, thing):
    thing.send("remove", who)

def agree_price(keeper, who, thing):
    """Returns the price that haggling ends at, or None."""
    price = asking_price(keeper, thing)
    least = max(1, price * (70 if who.knows("haggling") else 85) // 100)
    text = "%s? To you, %s." % (thing.name, coins(price))
    for round in range(PATIENCE):
        offer = ask_number(text + " What do you offer?", 1, price, price, speaker = keeper)
        if offer == None:
            return None
        if 2 * offer < least:
            keeper.store["offended"] = today()
            retort(keeper, "That is an insult. Come back tomorrow, with manners.")
            return None
        if offer >= (price + least + 1) // 2 or offer >= least and round > 0:
            return offer
        price = max((price + offer + 1) // 2, least)
        text = pick(["I have mouths to feed. %s.", "It cost me more than that. Say %s.", "You are hard. %s, then."]) % coins(price)
        answer = ask(text, ["Pay " + coins(price), "Leave it"] + (["Haggle"] if round + 1 < PATIENCE else []), speaker = keeper)
        if answer != 2:
            return price if answer == 0 else None
        text = "%s, I said." % coins(price)
    return None

def haggle(keeper, who, thing):
    price, kind = agree_price(keeper, who, thing), thing.kind
    if price != None and hand_over(keeper, who, thing, price, "Done at %s, and you rob me." % coins(price)):
        note_deal(keeper, "bought", kind, price, 1)

def buy(keeper, who, thing):
    if thing.holder != keeper.find("stock"):
        return
    kind, deal = thing.kind, last_deal(keeper, "sold", thing.kind)
    price = deal[1] if deal else asking_price(keeper, thing)
    if not hand_over(keeper, who, thing, price, "%s is yours, for %s." % (the(thing).capitalize(), coins(price))):
        return
    if deal:
        undo_deal(keeper, "sold", kind)
    else:
        note_deal(keeper, "bought", kind, price, 1)

def hand_over(keeper, who, thing, price, words):
    """Gives the hero one of a stack for a price, and reports whether they could pay for it and carry it."""
    if who.total("coin") < price:
        retort(keeper, "Your purse says otherwise. You are %s short." % coins(price - who.total("coin")))
        return False
    name, one = the(thing), thing.split(1)
    if not one.put_in(who):
        one.put_in(keeper.find("stock"))
        retort(keeper, "You could not carry it.")
        return False
    spend(who, "coin", price)
    tell("You buy %s for %s." % (name, coins(price)))
    sound("coins", who)
    retort(keeper, words)
    return True

def sell(keeper, who, thing):
    take_over(keeper, who, thing, 1)

def sell_all(keeper, who, thing):
    take_over(keeper, who, thing, thing.count)

def take_over(keeper, who, thing, count):
    """Pays the hero for some of a stack."""
    if thing.bearer != who or thing.contents:
        return
    kind, deal, stock = thing.kind, last_deal(keeper, "bought", thing.kind), keeper.find("stock")
    price = deal[1] if deal else offered_price(keeper, thing)
    if not stock.room_for:
        spare = [other for other in stock.contents if not last_deal(keeper, "sold", other.kind)]
        if not spare:
            retort(keeper, "I have bought all that I can today.")
            return
        min(spare, key = lambda other: other.traits.get("price", 0)).destroy()
    name = counted(thing) if count > 1 else the(thing)
    thing.split(count).put_in(stock)
    give(who, "coin", price * count)
    sound("coins", who)
    if deal:
        undo_deal(keeper, "bought", kind)
        tell("You return %s for %s." % (name, coins(price)))
        retort(keeper, "Changed your mind? Here is your money back.")
    else:
        note_deal(keeper, "sold", kind, price, count)
        tell("You sell %s for %s." % (name, coins(price * count)))
        retort(keeper, "%s for %s. You can buy back today at that price." % (coins(price * count), name))
