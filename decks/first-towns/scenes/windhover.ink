Two sets of notes have been breathed on the glass, one in capitals and one in a small brass hand.
LOOK AT ITS HEAD. WHOLE GALE AND IT HASN'T MOVED AN INCH.
"It is flapping like anything."
THAT'S HOW. I CAN ONLY HOLD THINGS BY KEEPING STILL. I WANT ONE WHO CAN DO IT ON THE MOVE.
"You are not to name it. If you name it I shall get attached."
Underneath, there is one more word, and you answer to it.
~ teach("why-kestrel")
The window is open a crack, and the gale comes through like a plank.
* [Lean into it, and keep your eyes on the Tower]
    { check("stamina", 5) or has_trait("left-over-screw"):
        Your knees, hips and elbows all go off on errands of their own, and the top of the Tower stays as still as a nail. There is a light on up there. The hawk glances at you, one professional to another, and lets fall a feather.
        ~ give("kestrel-feather")
    - else:
        You hold it for three seconds, and see a light on at the very top. Then you are in the geranium.
    }
* [Shut the window]
    The hawk slides off down the sky. In the quiet you can hear the stove, and somebody humming as he looks for a screwdriver. You stay until he finds it.
    ~ lose_trait("frayed")
- -> END
