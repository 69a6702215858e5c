// The three larder scenes share load (weight and noise together) and what is in the sack.
VAR load = 0
VAR helmet = false

The rag is stuffed in behind you. It is cold, and smells like the inside of a feast. Somewhere overhead, something is purring in its sleep.
A bag of hazelnuts has split. One half shell is just your size.
* [Put it in the sack]
    ~ helmet = true
    ~ load++
    It knocks against your spine at every step.
* [Leave it]
    You feel light, and poor.
- The way up is a string of onions.
* {can("tie") or can("grip")} [Go up it like a professional]
    Not a rustle.
* [Climb the outsides, which crackle]
    { check("finesse", 5):
        You find the quiet side of every one.
    - else:
        A skin comes away with a noise like applause. The purring misses a beat.
        ~ load++
    }
* [Climb through the middles, weeping]
    It is silent, and you think of everything sad that has ever happened. You come out at the top a darker person.
    ~ align(-1)
- -> END
