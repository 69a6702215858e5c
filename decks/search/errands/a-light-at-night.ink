INCLUDE cast.ink

“There's a light at {site} after dark. It goes up and down. Half of {town} says it's Tristan, and they've started being nicer to each other in case he calls. I want to know what it is before I go to that sort of trouble.”
~ onward("", 0)
-> END

=== there ===
At ten the light comes. It is a very old sheep, with a lantern that was hung on her horn years ago by a shepherd who meant to come back. It has never occurred to the lantern to go out. She looks at you, and goes on with her round.
~ onward("", 0)
-> END

=== back ===
“Well?” says {giver}. Across the street, two old enemies are carrying the same basket.
* [“It's a sheep.”]
    “I knew it.” {He} watches the basket go by. “I don't see that it need go any further.”
    ~ onward("", 1)
* [“It's somebody keeping watch.”]
    “Is it?” {He} goes rather pink. Later you see {him} leaving a pie on a neighbour's step, and running.
    ~ align(1)
    ~ onward("", 0)
- -> END
