A clerk made of coat hangers looks over the counter. "Lost something? One claim each. Can you describe it?"
* ["Black, eight ribs, opens when frightened."]
    "That's all of them," says the clerk, and gives you the one that has been crying.
    ~ gain_part("unclaimed-umbrella")
* ["My way."]
    "We get a lot of those." It goes through a drawer, and finds yours under somebody's nerve.
    ~ reveal_floor()
    ~ gain_part("sheet-of-carbon-paper")
* [Point at the sword stick and the socks, and lie]
    The clerk hands both over, since it has to. Then it picks up the telephone, without taking its eyes off you.
    ~ gain_part("sword-stick")
    ~ gain_part("odd-socks")
    ~ alert(45)
- -> END
