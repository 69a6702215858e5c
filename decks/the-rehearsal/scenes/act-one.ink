// The three acts share tears and laughs (what the house has given) and gun (whether it is on the wall).
VAR tears = 0
VAR laughs = 0
VAR gun = false

A drawing room. A maid runs on and cries, "Oh, madam or sir, the sea has gone!" Everybody looks at you.
* ["Then I shall never hear it again."]
    A cleaner at the back stops mopping.
    ~ tears++
* ["Did it leave a note?"]
    A bark from the stalls, quickly turned into a cough.
    ~ laughs++
- You have some business to fill. There is a mantelpiece, and a basket of properties.
* [Hang a blunderbuss over the fire]
    It does nothing whatever. The whole house looks at it.
    ~ gun = true
* [Lay the table for somebody who is not coming]
    You do the second spoon very slowly.
    ~ tears++
* [Sit on the cake]
    It was not a property cake.
    ~ laughs++
- -> END
