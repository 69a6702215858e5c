"Go on," it whispers. "What am I? I can't be anything till you've thought it."
* [A wolf in a hat]
    "Ooh," it says, and is.
    { fight("dressing-gown-wolf"):
        You get it by the cord and it goes limp, and is flannel. "That was marvellous," it says. "Keep me."
        ~ give("wolfs-dressing-gown")
    - else:
        It worries you all round the floor, and then has to be hung up. "Same time tomorrow?" it says.
    }
* [Tristan, sitting up with you]
    The hump is a shoulder. The long arm is holding a book, with a finger in the place. It does not say anything, because you cannot remember his voice; but it stays until you are ready, and you know all along that it is trousers.
    ~ heal(100)
    ~ lose_trait("frayed")
    ~ align(-1)
* {can("light")} [Hold up your light]
    It is a chair. It looks at you as a conjuror looks at the child who knows how it is done. There is some money in the trousers.
    ~ reward(6)
    ~ align(2)
- -> END
