VAR state = "alive"
VAR minutes = 3
VAR racket = 1

The bell hangs over you like a second night. The iron man who strikes it is asleep on his hammer. Beyond him is a hatch with stars in it, and above him, on a hook, hang the clock's spare hands.
- (choose)
{ minutes <= 0:
    -> midnight
}
{minutes == 1: One minute. There is time for the hatch and for nothing else.|{minutes} minutes left.}
+ [Get out through the hatch]
    -> out
* {has("clockwork-mouse") and not prize} [Send the mouse up for a hand]
    It runs up the clock. You feel that you have heard of this somewhere.
    -> prize
* {not prize} [Climb the iron man for a hand (two minutes)]
    ~ minutes -= 2
    { not check("finesse", 5):
        You tread on his ear.
        ~ racket++
    }
    { racket >= 2:
        You have made too much noise tonight. He wakes, says "Is that the time?" and sets the clock on by two minutes.
        ~ minutes -= 2
    }
    {minutes <= 0: -> midnight}
    -> prize
* [Read what is written inside the bell (one minute)]
    ~ minutes -= 1
    It says: IF YOU CAN READ THIS YOU ARE MUCH TOO CLOSE.
    -> choose

=== prize ===
{ give("minute-hand"):
    A yard of blue steel slides off the hook and into your grip.
- else:
    Other climbers have had the hands. On the hook is the iron man's supper.
    ~ give("currant-bun")
}
-> choose

=== out ===
You slide down a mile of gutter and land beside Sir Pell just as midnight goes off overhead.
"You've lost your place," he says, with real sympathy.
-> END

=== midnight ===
The iron man spits on his hands and lifts the hammer.
* [Dive for the hatch]
    { check("finesse", 6):
        The first stroke blows you through it like a pea.
        -> out
    }
* {has("runner-bean")} [Bite the runner bean]
    You outrun the noise by about a yard.
    ~ take("runner-bean")
    ~ state = "goto:home"
    -> END
* [Put your fingers in your ears]
- It is the most beautiful note you have ever heard, and every screw in your body turns to listen.
~ state = "death"
-> END
