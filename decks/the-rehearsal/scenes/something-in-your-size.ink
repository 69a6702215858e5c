"One each," says the wardrobe mistress, through pins. "And it wears you as much as you wear it, so don't come crying."
* [The villain's cloak]
    It swirls by itself. You hear a low, rich laugh, and look round for who it was. You can think of three ways to get the deeds to this building.
    ~ give("villains-cloak")
    ~ align(-3)
* [The hero's boots]
    They stand with their feet apart. You are seized with a wish to say "Unhand her" to somebody, and you walk into the door frame, chin first.
    ~ give("heros-boots")
    ~ align(3)
    ~ hurt(3)
* [The hat and cardigan marked TRISTAN]
    For one second you are thinking about every snail in Galthea. You get it off, somehow, and sit on a hamper.
    "Nobody lasts longer," she says. "And that's only the copy." She sews up what has come loose, and gives you her tea.
    ~ teach("the-long-recital")
    ~ lose_trait("frayed")
    ~ gain_trait("well-fed")
- -> END
