INCLUDE cast.ink

“There was a seed cake when I was small. I have made it two hundred times and it's always nearly right, which is worse than wrong. My {relation}, {other}, used to watch it being made. Go to {other_town} and get it out of {other_him}.”
~ onward("", 0)
-> END

=== ask ===
“There's no missing ingredient,” says {other}. “It was a dreadful cake. It was burnt underneath every time. But we had it after swimming, and we were eight.”
{Other_he} looks at the road for a bit. “You could say nutmeg. I've been meaning to say nutmeg for years.”
~ onward("", 0)
-> END

=== back ===
{giver} already has the bowl out.
* [“Nutmeg.”]
    “Nutmeg!” {He} bakes it while you wait, takes one bite, and chews for a long time. “Nearly,” {he} says, quite happily. “Perhaps more nutmeg.”
    ~ onward("", 0)
* [“You have to go swimming first.”]
    {He} opens {his} mouth to argue, and leaves it open. An hour later {he} is back from the pond, blue, eating burnt cake with both hands. “That's it,” {he} says. “Oh, that's it exactly.”
    ~ onward("", 1)
- -> END
