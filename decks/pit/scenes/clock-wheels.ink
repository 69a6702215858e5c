// The three clock scenes share minutes (left until midnight) and racket (noise made so far).
VAR minutes = 12
VAR racket = 0

The door clicks shut. Brass wheels go up into the dark, each the size of a duck pond, and something at the very top is snoring.
* [Ride the big wheel up, which is slow]
    You sit in a tooth and are raised with great dignity.
    ~ minutes -= 4
* [Jump from cog to cog]
    { check("finesse", 5):
        Hop, hop, duck, hop. Tristan built these and he built your knees, and it shows.
        ~ minutes -= 1
    - else:
        You go twice round the wrong cog and are posted out on to a ledge, with a clang.
        ~ minutes -= 3
        ~ racket++
    }
- {minutes} minutes to midnight. Beside you a clockwork mouse has its tail caught in a ratchet. It is running as hard as it can, and has been for some years.
* {can("oil")} [Oil the ratchet]
    The tail slips free. The mouse runs straight up your sleeve and stays there.
    ~ give("clockwork-mouse")
* [Spend two minutes unpicking it]
    Tooth by tooth. It shakes itself, inspects your pocket and moves in.
    ~ minutes -= 2
    ~ give("clockwork-mouse")
* [Climb on]
    It squeaks after you, shrilly, for a long way.
    ~ racket++
- -> END
