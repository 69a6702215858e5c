The board says: FOR LOITERING IN AN EDUCATION. ONE HUNDRED LINES. CHOOSE YOUR OWN.
* ["I must not come undone."]
    At sixty your wrist aches. At ninety-nine you can feel every rivet. At a hundred the pen will not go through your sleeve, nor will anything else.
    ~ lose_trait("frayed")
    ~ give("inky-cuffs")
* ["I must not be seen."]
    The last few lines seem to be writing themselves. The master looks in, says "Nobody here," and turns out the light.
    ~ gain_trait("frayed")
    ~ align(-3)
* ["I must have more room."]
    A long way off, at Home, there is a noise like a drawer being pushed out from the inside.
    ~ find_slot("detention")
* ["Tristan must come home."]
    You do ninety-nine. The nib stands over the paper. He would be here, in his hat, with the needle in his hand and nobody at the edge of the world.
    You put the pen down. It is some time before you can see to find the door.
    ~ align(3)
    ~ give("gold-star")
- -> END
