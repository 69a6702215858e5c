INCLUDE cast.ink

“A carter says there's a footprint at {site} as long as a barn. If that's so, I'm moving. If it isn't, I'm going to have a word with the carter. Measure it, and take the figures to my {relation}, {other}, in {other_town}. {Other_he} has a book.”
~ onward("", 0)
-> END

=== there ===
It is as long as a barn, and has filled with rain. There are ducks on the heel. There is only the one.
* [Pace it out properly]
    Thirty-one paces, and deeper at the toe.
    ~ onward("toe", 1)
* [Look for the other foot]
    You climb {site} and look all round. Nine miles off there is a pond of just the same shape.
    ~ onward("stride", 0)
- -> END

=== expert ===
{other} runs a finger down the page. “One of Tristan's sentries, on the night he left. They all got up and went after him.”
{ note == "toe":
    “Deeper at the toe? Then it was on tiptoe. Ninety feet of copper, trying not to wake anybody.”
- else:
    “Nine miles? Then it was running. They weren't built to run.”
}
{Other_he} shuts the book. “Tell {giver} {he} needn't move. They were never after us.”
~ onward("", 0)
-> END
