INCLUDE cast.ink

“There's a blackthorn at {site} that has been through three turnings of the world and never dropped a leaf. It is too bad-tempered to forget. I want a hedge of it all round {town}. Bring me a cutting, and don't let it see you're nervous.”
~ onward("", 0)
-> END

=== there ===
The thorn stands by itself, with other people's sleeves on it.
* {can("cut")} [One clean cut]
    It is over before the tree has thought of anything.
    ~ onward("cut", 1)
* [Wrestle a branch off]
    It is a fair fight, and you come second, but with a branch.
    ~ hurt(5)
    ~ onward("torn", 0)
* [Tell it that you doubt it could manage a whole hedge]
    There is a silence. Then a twig hits you on the back of the neck, with roots on.
    ~ onward("dared", 1)
- -> END

=== back ===
{note == "torn": “Bled on it, did you? Good. It'll settle quicker.”|“Not a mark on you,” says {giver}, a little disappointed.} {He} heels it in by the gate, where it immediately catches a passing hen. “Nothing's getting through that. I don't know how we'll get out, but that's for later.”
~ onward("", 0)
-> END
