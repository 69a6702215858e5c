INCLUDE cast.ink

“There's a brass plate at {site}, two pounds if it's an ounce, and in a month the Maelstrom will have it for nothing. I'd go myself, but {rival} know my face, and they throw things. Four screws. Don't read it; it only slows you down.”
~ onward("", 0)
-> END

=== there ===
You find it low down, behind the nettles. It says FOR ELSIE, WHO LIKED IT HERE. Somebody has been polishing it.
* [Take it]
    The screws come easily. They have been oiled, too.
    ~ onward("taken", 1)
* {can("write")} [Take it, and write the words where it was]
    You do the lettering as well as you can. It looks less like a monument now, and more like something that a person meant.
    ~ onward("taken", 1)
    ~ align(1)
* [Leave it, and pull up the nettles]
    Now Elsie has the view again.
    ~ onward("left", -1)
    ~ align(1)
- -> END

=== back ===
{ note == "taken":
    {giver} weighs it, turns it over, and reads it by accident. “Oh, bother,” {he} says. It goes on a shelf with forty others that {he} has not got round to melting.
- else:
    “You read it. I said not to read it.” {giver} sighs. “Who was it? Elsie. That's another one I shall have to remember.”
}
~ onward("", 0)
-> END
