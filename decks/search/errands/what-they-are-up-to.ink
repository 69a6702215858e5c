INCLUDE cast.ink

“Every Wednesday, six of {rival} go out to {site} with a covered basket. It's a plot. I don't know what kind, but I lie awake, and I'd like to lie awake about something definite.”
~ onward("", 0)
-> END

=== there ===
Six figures are sitting in a ring, with the basket in the middle.
* {can("sneak")} [Get near enough to hear]
    They are knitting. It is a blanket for {giver}, whose chest was bad last winter, and they have sworn to leave it on the step at night and deny everything.
    ~ onward("", 1)
* [Walk up and ask]
    They all sit on something. It turns out to be a blanket, half knitted, for {giver}'s bad chest. “If {he} finds out it's from us {he} won't use it,” says the eldest. “You saw a plot.”
    ~ onward("", 0)
- -> END

=== back ===
{giver} has a pencil ready, and coughs.
* [“It's a plot. They mean to smother you.”]
    “I knew it! Let them try.” {He} looks better already.
    ~ onward("", 1)
* [“They're knitting you a blanket.”]
    “That,” says {giver}, “is the lowest thing I ever heard.” And after a while: “What colour?”
    ~ onward("", 0)
- -> END
