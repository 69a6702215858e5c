INCLUDE cast.ink

“Last spring I asked my {relation} whether {other_he} would care to watch the end of the world from my roof. There's a good view, and I've two chairs. {Other_he} hasn't replied. I wouldn't press, but I need to know about sandwiches. It's {other}, in {other_town}.”
~ onward("", 0)
-> END

=== ask ===
The invitation is behind {other}'s clock, soft with handling. “If I say yes, that's agreeing that it's going to happen,” {other_he} says. “And if I say no, {he} sits up there alone.”
* [“It comes back afterwards. It always has.”]
    “Does it? With the same people?” You say that you think so. “Then egg,” says {other}. “No cress.”
    ~ onward("yes", 0)
* [“You could ask {him} here instead, for no reason.”]
    “For no reason,” says {other} slowly. “On an ordinary day. Yes. Say Thursday.”
    ~ onward("thursday", 0)
- -> END

=== back ===
{ note == "yes":
    “Egg, no cress.” {giver} writes it on a list which has nothing else on it, and looks at it fondly.
    ~ onward("", 1)
- else:
    “Thursday? But nothing's ending on Thursday.” {giver} thinks it over. “How very daring. I shall wear the hat.”
    ~ onward("", 0)
}
-> END
