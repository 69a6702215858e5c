One brick in the wall is cleaner than the rest, at just the height where your hand falls. It slides out.
{
- life() > 1 and knows("the-spoon-behind-the-brick"):
    Your spoon is there. It has had a whole lifetime with nothing to do but rub against the mortar, and you could shave with it.
    ~ find("veteran-spoon")
- life() > 1 and knows("the-warning-behind-the-brick"):
    There is your advice, which you evidently did not take. Under it some other you has wedged a bean, and scratched: FOR RUNNING AWAY.
    ~ find("runner-bean")
- else:
    Behind it is a tin spoon, and a message in your own handwriting: LEAVE SOMETHING FOR THE NEXT ONE.
    ~ find("tin-spoon")
}
* [Count the scratches underneath]
    They are in bundles of five, and go back further than your arm. Not one Kestrel has written "give up", though one has written "geese".
* [Feel along the back]
    Your fingers find four shallow grooves, worn by your fingers.
- The hole waits. Whoever wakes here after you will have nothing, and will be you.
* {has("tin-spoon")} [Leave your tin spoon]
    You tuck it in like a child. It is odd to miss someone who will only turn up once you have gone.
    ~ take("tin-spoon")
    ~ teach("the-spoon-behind-the-brick")
* [Leave some advice]
    ** [DO NOT OPEN THINGS]
        You admire it, and wonder what is behind the next brick.
    ** [YOU ARE DOING FINE]
        It takes ages, and you feel better for having read it.
    --
    ~ teach("the-warning-behind-the-brick")
* [Put the brick back]
    The next one can fend for themselves. It is, you suspect, what the last one said.
- -> END

// A scene that is left starts afresh, and the hole should not fill a pocket twice.
=== function find(prop) ===
{ not has(prop):
    ~ give(prop)
}
