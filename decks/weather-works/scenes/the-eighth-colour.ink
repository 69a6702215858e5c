"That's ulm," says the bender, nodding at the bin. "Went between green and Thursday. Lovely colour. But people saw it and wouldn't go back to work."
* [Look in the bin]
    Oh.
    It is what the others have all been trying to say. You will never be able to tell anybody, and every sunset from now on will have a gap in it.
    ** [Take a piece]
        You wear it inside your collar, where it will not cause accidents. Anything that gets close enough to hit you is apt to stop and stare.
        ~ give("scrap-of-ulm")
        ~ gain_trait("frayed")
    ** [Put the lid back]
        It takes both hands. You come away shining a little round the edges.
        ~ align(3)
* [Help with the bending]
    { check("strength", 5) or has_trait("well-fed"):
        It comes round with a groan and a smell of wet hedges. He gives you the crock off the end; they only get in the way.
        ~ reward(20)
    - else:
        It gets away from you, and lays you out in seven colours. "That's your double," he says, looking up. "That's how we get those."
        ~ hurt(5)
    }
- -> END
