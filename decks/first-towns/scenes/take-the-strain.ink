Three ends hang within reach.
- (ends)
* [The gold one, which is shining]
    You pull, and somewhere a story that was going to end happily comes undone at the hem. It leaves a stain on your hand.
    ~ align(-2)
    -> ends
* [The grey one, which smells of sheep]
* [The freckled one]
    You pull, and your left foot begins to unravel. You tuck it back in as well as you can.
    ~ gain_trait("frayed")
    -> ends
- It takes your weight, and then you take its. There is a world on the other end, and a man leaning out over the edge of it with a needle. You begin to slide.
{knows("what-tristan-borrowed"): What was it that the giant said? You start well back, where it's sound.}
* [Dig in your heels and haul]
    { check("strength", 6) or has_trait("well-fed"):
        You gain a yard, and feel him use it.
    - else:
        It saws through your hands to the brass before it holds.
        ~ gain_trait("frayed")
    }
* [Walk it back, and take a turn round something sound]
    You look for the soundest thing that you know.
    ** [That somebody left your mug out]
    ** [That the next Kestrel will try too]
    ** {knows("gone-mending")} [That he asked]
    -- It holds like a bollard. You could keep this up for ever, with one finger.
    ~ lose_trait("frayed")
    ~ align(1)
* {can("tie")} [Bend your own line on to it]
    Your fingers do the knot by themselves. It is the one that he tied off your last seam with.
- A long way away, a stitch goes in. Then the wool slackens, just enough to walk about with, and leads off in the direction of the Tower.
~ advance_quest("holding-the-other-end")
-> END
