"Miss Amory," says the young man, "there is something that I should like to..."
The murmur in the wires stops.
You had not known how much it was holding up. The far bank goes the colour of a slate. The church goes, from the top, and the clock last, at ten past. You count, because somebody should: four, five, six.
* [Get the two of them off the bridge]
    You take a collar in each hand and run. "I'll put it in a letter," he gasps. She says that she will wait up.
    So that is your fault too, but they are both there to have it.
    ~ align(1)
* {knows("how-to-hold-a-storm")} [Shout "TANSY BRIDGE" and keep shouting]
    The grey comes up to the parapet and stands there like a cow. The two of them walk off it, hand in hand, not noticing. You can only hold one stone of it in the end, but you hold that.
    ~ give("keystone")
    ~ gain_trait("frayed")
* [Save the duck]
    Somebody had to. The young people run for the train by themselves, in different directions. The duck looks at you as if you had done it.
    ~ give("tansy-duck")
- Ten. Eleven. The voice comes back, gabbling, and stumbles over a gap where there used to be a town.
It came from the signal box.
-> END
