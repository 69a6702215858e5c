This is the one room that is not long ago. The wool is going out now, tonight, a yard at a time, and there is not a great deal left.
Tug, tug.
{knows("gone-mending"): You know who that is, and what he is doing with it. You had not thought of his doing it alone in the dark, by feel.|Somebody a very long way off is sewing with it.}
* [Tug back, twice]
    The wool goes dead still. Then comes such a flurry of tugs that you are pulled off your feet. It settles into long and short, and you find that you were built knowing the code.
    NOT YET. TOWER FIRST. WEAR A VEST.
    ~ teach("tristan-is-alive")
    ~ align(1)
* {has("long-scarf")} [Unravel your scarf and splice it on]
    ~ take("long-scarf")
    Fourteen feet, and the sleeve. It goes over the rim, bright red. A good while later something comes back along the strand, threaded on like a bead. It is a thimble, with a peppermint in it.
    ~ give("giants-thimble")
    ~ gain_trait("well-fed")
    ~ teach("tristan-is-alive")
* [Cut off a length for yourself]
    You knot the ends together afterwards, but he will feel that knot go by. It is marvellous stuff. Nothing tied with it has ever come apart.
    ~ give("grey-muffler")
    ~ align(-2)
- -> END
