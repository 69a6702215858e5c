You are new, so you are captain. On the left: a bronze athlete, a tin tiger and a cannon. Against the wall: a snowman, a hatstand, and something knitted that may be a pig.
"You get first pick," says the other captain. "Of all three, if you like. The winner keeps the conker."
* [Pick the athlete, the tiger and the cannon]
    You win by ninety goals. The knitted thing claps every one, without making any noise.
    ~ give("champion-conker")
    ~ align(-1)
* [Pick the wall]
    They look behind them, to see who you mean.
    ** [Play to win anyway]
        { check("intelligence", 6):
            You put the hatstand in goal, where it turns out to have eight arms. The pig unravels round the tiger. It ends one-nil, off the snowman's head, which goes in with the ball.
            ~ give("champion-conker")
        - else:
            You lose by ninety goals, but there is a moment when the hatstand very nearly moves.
        }
    ** [Play for the fun of it]
        Nobody finds out the score. The pig is sick with happiness, in four-ply.
    -- ~ gain_trait("picked-last")
    ~ align(1)
* ["Let's count off: one, two, one, two."]
    There is a stunned pause. It is over in six seconds, and nobody is last. With the rest of the year suddenly free, somebody teaches you to skip.
    ~ give("skipping-rope")
- -> END
