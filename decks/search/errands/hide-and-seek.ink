INCLUDE cast.ink

“This is embarrassing. {other} and I had a game of hide and seek at the midsummer fair, and I was called away, and it has just come back to me. {Other_he} is very competitive. Try {site}. Take it gently.”
~ onward("", 0)
-> END

=== there ===
There is nobody at {site}. There is only a bush, with a washing line and a small vegetable garden.
* [“Found you.”]
    “You're not playing,” says the bush. But it sighs, and stands up, and is {other}. “Nineteen weeks. Tell {him} it's {his} turn.”
    ~ onward("found", 0)
* [Announce that {giver} gives up]
    The bush erupts. {other} does a lap of {site} with {other_his} arms in the air, and sets off home, shedding leaves and singing.
    ~ onward("won", 1)
- -> END

=== back ===
{ note == "won":
    “I never give up,” says {giver}. “But I suppose I owe {other_him} one. Was {other_he} happy? Insufferable? Oh, good.”
- else:
    “My turn?” {giver} looks at {his} work, and the ironing, and the accounts. A dreamy look comes over {him}. “I know a place where I could get a whole winter.”
}
~ onward("", 0)
-> END
