VAR minutes = 8
VAR racket = 0

The stair stops at a gulf. The pendulum crosses it once a breath, with a sound like a long page turning. {minutes} minutes to midnight.
* {can("tie")} [Lasso it and swing across]
    You arrive on the far side so neatly that you look round for witnesses.
    ~ minutes -= 1
* [Leap for it]
    { check("finesse", 6):
        You catch it, hug it and step off.
        ~ minutes -= 1
    - else:
        You catch it with your face. It booms, and you go to and fro for some time before you can let go.
        ~ minutes -= 2
        ~ racket++
    }
* [Edge round by the wall, which is slow]
    The ledge is as wide as a biscuit. You think about nothing else.
    ~ minutes -= 3
- On the far side is a lectern with the winder's logbook. The last entry is in Tristan's hand, and very small. {minutes} minutes.
* {can("light")} [Read it by your light]
    -> entry
* [Spend a minute squinting]
    ~ minutes -= 1
    -> entry
* [Leave it and climb]
    -> END

=== entry ===
"Borrowed: one hour, from between two and three in the morning. Nobody was using it. Will return it if the world does not end. T."
~ teach("the-spare-hour")
-> END
