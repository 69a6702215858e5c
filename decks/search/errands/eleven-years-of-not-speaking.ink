INCLUDE cast.ink

“I have not spoken to {other} for eleven years, and I intend to keep it up. The difficulty is that I've forgotten why. One can't do it properly without knowing why. {Other_he} is in {other_town}. Find out, and don't say I asked.”
~ onward("", 0)
-> END

=== ask ===
{other} puts down {other_his} work. “{He} sent you, didn't {he}? Thank goodness. What was it? I thought it might have been a ladder.”
* [“Neither of you knows.”]
    “Then the Maelstrom's had it. Well, it's the first useful thing it ever took. Say I'll come on Sunday.”
    ~ onward("sunday", 0)
* [“It was certainly a ladder.”]
    “I knew it,” says {other}, with deep satisfaction. “Tell {him} it was my ladder.”
    ~ onward("ladder", 0)
- -> END

=== back ===
{ note == "sunday":
    “Sunday?” says {giver}. “This Sunday? With the place in this state?” {He} has begun plumping a cushion, and has to turn away to do it.
    ~ onward("", 1)
- else:
    “A ladder! Of course. And it was my ladder.” {giver} glows with fresh grievance. It takes years off {him}.
    ~ onward("", 0)
}
-> END
