The Gardener is seven feet tall and very thin, and her hat is mostly shadow.
{ life() > 1:
    "Back on your feet," she says. "Your last one's come up lovely." She points her trowel at a bean plant with your way of standing.
- else:
    "You're early," she says, and looks again. "Oh, visiting. Hold this cane."
}
- (talk)
* ["Are you Death?"]
    "I'm the Gardener. People arrive, I sit them down for ten minutes, they go off and start again. They leave their things behind and keep what they've learned. I get the beans."
    -> talk
* ["Has Tristan come through here?"]
    She shows you a cane at the end of the row, weathered silver. Nothing is growing up it.
    "Put that in the day he left. Never been so pleased to waste a stick."
    ~ teach("tristan-is-alive")
    -> talk
* [Offer to help]
- "There's the one job. That bed's all bindweed, and I can't touch it. Well, I can, but then so much for the bed."
* {can("dig")} [Dig it out by the roots]
    It takes an hour, and the root is as long as a sermon. She pays you from her apron.
    "Runner bean. Bite it when you'd rather be Home. I'm in no hurry for you."
    ~ give("runner-bean")
* [Pull it up by hand]
    { check("strength", 6) or has_trait("well-fed"):
        It comes up all at once, and you sit down in the pond. She laughs like a gate.
        "Runner bean, for your trouble. Bite it when you'd rather be Home."
        ~ give("runner-bean")
    - else:
        The bindweed pulls back. She unwinds you before it flowers. "Never mind. Bring a spoon, next life."
    }
* ["It has rather nice flowers."]
    She looks at it for some time. "It does," she says. "Nobody ever asks me to let a thing off."
    The bindweed stays. She shares her sandwiches, which are bean.
    ~ gain_trait("well-fed")
- -> END
