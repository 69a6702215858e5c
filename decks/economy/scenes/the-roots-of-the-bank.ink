Behind the beans, every brass lily in the Labyrinth goes down into one flowerpot. It is quite a small pot. The label says ELIZA, in somebody else's writing, and under that, KEEP TALKING TO HER.
* [Water her, and go]
    A sigh comes up from all over the world. "Adequate," it says.
    ~ forgive_debt(MAX(15, debt_owed() / 3))
* [Water her, and ask how her day was]
    There is a long silence.
    "Why do you want to know how my day was?" she says, and then tells you, for an hour. It was mostly adding up.
    "That was not part of the errand," she says afterwards. "I shall have to put it down as something."
    ~ forgive_debt(MAX(20, debt_owed() / 2))
- ~ take("elizas-watering-can")
-> END
