INCLUDE cast.ink

“Somebody has made a gap in the boundary at {site}. I stop it up, and next day it's back. I think it's {rival}, and I want to be able to say so in a loud voice. Go and watch.”
~ onward("", 0)
-> END

=== there ===
At dawn a badger arrives, reads the situation, and removes a night's work in four seconds. She is followed through the gap by two hares, a midwife, eleven children on their way to school and, looking both ways, {giver}'s own mother.
* [Build a proper stile]
    The badger ignores it and makes a new gap alongside. Everyone else is delighted.
    ~ onward("stile", 0)
* [Take names]
    The badger declines to give hers.
    ~ onward("names", 1)
- -> END

=== back ===
{ note == "names":
    {giver} reads down the list with rising joy until {he} gets to the bottom. “Mother,” {he} says. {He} folds it very small. “We'll say it was the badger.”
- else:
    “A stile? I send you to find a criminal, and you come back with a right of way?” {giver} broods. “Is it a good stile? I might go and look at it. It would save me twenty minutes.”
}
~ onward("", 0)
-> END
