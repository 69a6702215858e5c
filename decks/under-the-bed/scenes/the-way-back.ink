// The values here are for playing this part alone; the earlier parts overwrite them.
VAR nerve = 2
VAR water = 3

Everybody knows that it is on the way back that it gets you. It is on the stairs now. It is keeping step.
* [Run]
    You do the last four feet through the air, and so does some of the water.
    ~ water--
* [Walk]
    { nerve + RANDOM(0, 1) >= 3:
        It is the bravest thing that has ever been done on lino.
    - else:
        You walk for three steps, and your legs take it from there.
        ~ water -= 2
    }
* {nerve >= 2} [Turn round and ask if it wants some]
    There is a pause. "Nobody ever asks," it says. It has a very small sip, and sees you to the door, and gives you its card.
    ~ water--
    ~ give("bump-in-the-night")
- A hand comes out from under the blanket.
{
- water >= 3:
    A full glass. It is drunk to the bottom, with breathing. "You can have Bear," says a voice, "till you've finished being brave."
    ~ give("bear")
- water == 2:
    It is enough. You are paid with the best thing under the pillow.
    ~ give("night-light")
- else:
    It is mostly a wet glass. "I wasn't really thirsty," says a voice. "I wanted to see if anybody would."
    ~ align(1)
}
-> END
