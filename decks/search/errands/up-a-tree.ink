INCLUDE cast.ink

“A pigeon came from {other}. {Other_he} is at {site}, and it says AM QUITE COMFORTABLE, DO NOT SEND ANYONE, IT HAS TEETH. I know my {relation}. That's a scream.”
~ onward("", 0)
-> END

=== there ===
{other} is on the highest part of {site}, being comfortable. Underneath, a long grey piece of the Maelstrom is going round and round, like a dog that has been unpicked.
* [Fight it]
    { fight("loose-thread"):
        It comes apart in your hands, and is only wool.
        ~ onward("fought", 1)
    - else:
        It gets the better of you, but it is so busy doing it that {other} climbs down and walks away.
        ~ onward("fought", 0)
    }
* {can("tie")} [Catch the end, and tie a knot in it]
    With a knot in it, it has to be something in particular. It slinks off, embarrassed.
    ~ onward("tied", 1)
* [Throw a stick]
    It has no idea what a stick is, but it was a dog once, or part of one. It is gone for ten minutes, and so are you both.
    ~ onward("stick", 0)
- -> END

=== back ===
A second pigeon has beaten you to it. {giver} reads it out: “HOME. NO NEED TO HAVE FUSSED. {note == "fought": YOUR FRIEND IS VERY ROUGH|YOUR FRIEND IS NOT A FOOL}.” {He} smooths it flat. “That's the nicest thing {other_he} has ever sent me.”
~ onward("", 0)
-> END
