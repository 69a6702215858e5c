It is a pebble, with a thumbprint on it in red mud. There is no address. There were only the two of them, so it was not needed.
It has been waiting ninety thousand years for a reply.
* [Put your thumb on the print]
    Somebody is standing by a river, on the wrong side, and has seen a nice stone, and has nobody to show.
* {can("light")} [Hold up your light]
    There is a second, much smaller thumbprint underneath. It was from both of them.
- Beside it is a slot in the rock, and some mud.
* [Print a pebble of your own and post it]
    It rattles down a long way, and a long while. Then, on the other side of a river, somebody whoops.
    You feel it in every seam. Whatever had come loose in you is tight again, and there is more room than there was.
    ~ lose_trait("frayed")
    ~ align(2)
    ~ find_slot("the-first-post")
* [Sign for it and keep it]
    It fits your hand as if hands had been designed round it, which they were. The jellyfish goes out.
    ~ give("first-letter")
    ~ align(-1)
- -> END
