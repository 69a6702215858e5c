INCLUDE cast.ink

“I borrowed a goat from {other} six years ago. She has since had nine kids and eaten a door. I like to be straight with people, so go to {other_town} and ask what I owe. Bring up the door.”
~ onward("", 0)
-> END

=== ask ===
“Ten goats,” says {other} at once, “and six years' milk.”
* [Bring up the door]
    “Was it a good door?” You say that it was spoken of warmly. “Four goats, then.”
    ~ onward("four", 0)
* [Ask where {other_he} would like the ten goats put]
    {other} looks at {other_his} one small room. {Other_he} remembers the goat, in detail. “Tell {giver} I'll pay a shilling a year not to have them back.”
    ~ onward("paid", 1)
* {attribute("intelligence") >= 6} [Work out six years' hay, aloud]
    By the third winter {other} has sat down. By the fifth {other_he} is offering you a cheese to stop.
    ~ onward("paid", 1)
- -> END

=== back ===
{ note == "paid":
    “{Other_he} owes me?” says {giver}. Behind {him} something with yellow eyes is starting on the gate. “Yes. That feels about right.”
- else:
    “Four. That's fair.” {giver} picks out the four, and you notice that they are the ones who can undo knots.
}
~ onward("", 0)
-> END
