INCLUDE cast.ink

“I found it in a ditch and put a clock in it, and now it walks. It's going to work for {other} in {other_town}. Take it round by {site}. It has only ever seen one field, and I think a person should see two things.”
The scarecrow ticks shyly.
~ onward("", 0)
-> END

=== road ===
The scarecrow looks at {site} for a long time. Then a crow lands on its arm, and it goes rigid with horror. You understand that it has never been any good at this: it likes them.
* [Teach it to say boo]
    It practises all the way down the hill, in a whisper, so as not to upset the crow.
    ~ onward("boo", 0)
* [Tell it that it needn't be what it was made for]
    The ticking stops, and starts again in a different rhythm. You wonder where you got that from.
    ~ onward("free", 1)
- -> END

=== arrive ===
{ note == "boo":
    “Boo,” says the scarecrow, tenderly. {other} looks at it, and at the nine crows who have followed it here. “Well, they'll be standing on you and not the peas,” {other_he} says. “It comes to the same.”
- else:
    You explain that it would prefer to be a bird table. {other} walks round it once. “I could put it at the far end from the peas,” {other_he} says. It is the best harvest that {other_town} has ever had.
}
~ onward("", 0)
-> END
