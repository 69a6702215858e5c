INCLUDE cast.ink

“My {relation} has let the stove go out, and won't light it with a match like a normal person. It has to be a light from mine. It's been going since before the first turning.” {giver} hands you a jam jar with a flame in it. “{other}, in {other_town}. Watch the wind at {site}.”
~ onward("", 0)
-> END

=== road ===
The wind comes round {site} like somebody late for a train. The flame lies down flat and turns blue.
* {can("shelter")} [Put something over it]
    It sits up again, and looks about.
    ~ onward("kept", 1)
* [Curl up round it until the wind drops]
    It takes three hours, and costs you an eyebrow.
    ~ hurt(2)
    ~ onward("kept", 1)
* [Run for it]
    You are very fast. You arrive at the next hedge with a warm, empty jar. A tinker there gives you a light from his pipe, and asks no questions.
    ~ onward("pipe", 0)
- -> END

=== arrive ===
{other} tips it into the stove and holds out {other_his} hands. “Ah. You can always tell the real thing.”
{note == "pipe": You begin to confess. “Tinker?” says {other}. “By the hedge? That's where I got it when I carried it to {giver}. He's kept that fire in for years.”|The flame goes all round the firebox, like a cat in a new house, and lies down.}
~ onward("", 0)
-> END
