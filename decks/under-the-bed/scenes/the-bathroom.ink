VAR nerve = 2
VAR water = 0

You have {nerve} left in the way of nerve. The tap is under the mirror, and the mirror has somebody in it. The longer you run the tap, the longer you stand there.
* [A splash, and go]
    ~ water = 1
* [Half a glass, looking at the plughole]
    ~ water = 2
    ~ nerve--
    You can feel it looking at your parting.
* [To the brim, looking it in the eye]
    ~ water = 3
    { knows("what-you-are"):
        It is a machine with freckles, up late, getting somebody a drink. You nod to each other.
    - else:
        It blinks a little after you do.
        ~ nerve -= 2
    }
- There is the pull-cord. With the light on you would feel better now, and be blind all the way back.
* [Pull it]
    Toothbrushes! A duck! Then you have to pull it again, and the dark is twice as thick.
    ~ nerve++
    ~ water--
    ~ align(1)
* [Leave it]
    ~ align(-1)
- -> END
