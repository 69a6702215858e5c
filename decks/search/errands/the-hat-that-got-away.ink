INCLUDE cast.ink

“My hat blew off on Tuesday, and I watched it go all the way to {site}. I can't be a {trade} without it. People keep asking me the way to the {trade}'s.”
~ onward("", 0)
-> END

=== there ===
The hat is upside down in a sheltered corner of {site}. There are five eggs in it, and a wren, who looks at you as if you had come about the rent.
* [Tip them gently into the grass]
    You make a sort of nest. The wren goes over it like a sergeant, and tells you about it all the way back to the road.
    ~ onward("hat", 0)
* [Weave her a better one first]
    It takes all afternoon, and your fingers turn out to know how. She moves the eggs herself, and leaves a feather in the hatband by way of a receipt.
    ~ onward("hat", 1)
* [Leave her the hat]
    You turn it a little, out of the wind.
    ~ onward("wren", 0)
- -> END

=== back ===
{ note == "hat":
    {giver} puts it on, and is at once two inches taller and in charge. “It's warm,” {he} says. “Why is it warm?”
- else:
    “Five?” says {giver}. “In my hat?” {He} tries to be cross, and then asks when they are due, and whether {he} ought to send something.
}
~ onward("", 0)
-> END
