VAR state = "alive"

"I was the Great Gale," says the one with the rug. It barely moves the fringe. "I put a cow in a belfry. I've one puff left, and I lie here thinking what to spend it on, and so I never do."
* ["Blow me Home."]
    "Is it far? Good." He takes off the rug. For four seconds he is the Great Gale again, and you arrive with a weathercock in your arms.
    ~ give("weathercock")
    ~ state = "goto:home"
* ["There's a beetle here who needs a wind."]
    It is the smallest job that he has ever done, and he does it exquisitely. The Admiral goes over the horizon with his hat off, screaming with joy, and his anchor is left behind.
    ~ give("admirals-anchor")
    ~ align(1)
* ["Blow at the Maelstrom."]
    "It won't do any good." He is already sitting up. You watch it go north across the water, one dark ruffle, and a long while later the grey edge of the sky dents, like a hat. Something that it had not finished with drops out, and leaves a hole to the edge of the Wilds.
    ~ open_rift("the-edge-of-the-wilds")
    ~ align(2)
* ["Keep it. It's nice to have one."]
    "It is, isn't it?" he says, and lends you half the rug. You have the best rest of your life.
    ~ heal(100)
    ~ lose_trait("frayed")
- -> END
