INCLUDE cast.ink

“My {relation} set out from here on Friday with my good map, and hasn't reached {other_town}. I have since remembered that it's a map of the world before last. If {other} is following it, {other_he} will have got as far as {site}, and be looking for a bridge.”
~ onward("", 0)
-> END

=== there ===
A trench has been worn round {site}, and {other} is going along the bottom of it. “It's left at the lake,” {other_he} says. “I'll just go round once more, in case I missed the lake.”
* [“There isn't a lake any more.”]
    “But I learned to swim in it.” {Other_he} stands for a while on what would have been the shore. Then {other_he} folds the map, the right way, first time.
    ~ onward("told", 0)
* [Pour out a puddle, and stand by it]
    “There it is! Smaller than I remember.” {Other_he} turns left at it, and that, as it happens, is the road.
    ~ onward("puddle", 1)
- -> END

=== home ===
{other} has {other_his} feet in a basin, and the map pinned up over the bed. “It's no good for getting anywhere,” {other_he} says, “but it's the only place they're all still in.” {note == "puddle": The lake has been ticked.|There is a small wreath drawn on the lake.}
~ onward("", 0)
-> END
