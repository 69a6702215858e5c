"They put me here because nothing ever comes," says the boy, not looking down. "And then it did. I've been under it six years. I'm going to drop it, I always do, and they'll all have seen."
There is a red speck overhead. It is, now that you look, getting bigger rather quickly.
* ["Soft hands. Let it come to you."]
    { check("intelligence", 4) or has_trait("picked-last"):
        It arrives like a comet. He goes over backwards, and lies there, and slowly holds it up.
        Nobody has seen; it is much too far. "You did," he says, and gives you his cap.
    - else:
        He drops it. He looks at it, smoking in the grass, and round at the world, which is still there. "Is that all?" he says, and gives you his cap, and goes to look at some beetles.
    }
    ~ give("fielders-cap")
* [Shove him aside and take it yourself]
    It is like catching a stove. "Oh, well held," he says, and puts his hands in his pockets, where they do not fit any more.
    ~ hurt(8)
    ~ give("match-ball")
    ~ align(-2)
* {can("sieve")} [Lend him your colander]
    ~ take("colander")
    BONG. It is not in the laws, but it is not out of them. He is carried off shoulder high by hares, and you are left with his cap and his sandwiches.
    ~ give("fielders-cap")
    ~ gain_trait("well-fed")
    ~ align(2)
- -> END
