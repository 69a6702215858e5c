VAR state = "alive"

The sea comes out of the tear in a smooth green rope. Through it you can see a long way down, to where something is glinting.
A notice on the string says: UNDERTOW. NO STAFF WITHOUT HELMETS. WE HAVE LOST FOUR.
* {can("tie")} [Lash the corner shut]
    You haul until the rope of water is a thread. A gull brings you the last of the leak, boxed, with the compliments of the sea.
    ~ give("matchbox-of-sea")
* {can("wade")} [Wade in as far as your boots go]
    Among the things bobbing in the shallows is a matchbox, with a tide in it.
    ~ give("matchbox-of-sea")
* [Put your head through]
    -> inside
* [Paddle, and leave it at that]
    A very small wave brings you a stamp, takes it away, and brings it again. You are quicker the second time.
    ~ give("penny-blue")
- -> END

=== inside ===
Miles of it, with a sunset. The glint is a knife, lying beside a matchbox on a ledge. Already the current has you by the ears.
* {can("dive")} [Walk down in your helmet]
    It is like strolling through a church. You pass the four lost staff, who have opened a sub-office.
    -> ledge
* [Swim for it, and risk drowning]
    { check("strength", 5) or has_trait("well-fed"):
        You kick down, grab, and claw back up the string.
        -> ledge
    }
    You do not need to breathe. You remember this with relief, shortly before remembering that you do not float.
    { teach("the-watch-slips"):
        A long way down, the watch gives a tick that you feel in your teeth. You are in the evening next door, where your belt caught on the string, and a gull is standing on you.
        ~ hurt(10)
        -> END
    }
    ~ state = "death"
    -> END
* [Pull your head out]
    It comes free with a pop. There is a winkle in your ear.
    -> END

=== ledge ===
~ give("paper-knife")
~ give("matchbox-of-sea")
You come out on the tiles with your prizes and about a bathful of the evening.
-> END
