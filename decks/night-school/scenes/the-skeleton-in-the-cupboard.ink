"Shut the door," says the skeleton. "I came alive on Monday, like everybody. But they were all wood and snow before. What if I was somebody? What if he wants it back?"
He holds out an arm. There is something stamped on the inside of the wrist, and he has not dared to look.
* [Look]
    It says MADE IN LONG MARL. PLASTER. KEEP DRY.
    ** [Read it out]
        "Plaster!" he says. "I'm nobody! I'm brand new!" He dances out, like a dropped box of dominoes, and leaves you the run of the shelves.
        ~ give("gold-star")
        ~ align(1)
    ** ["It says that you were a king."]
        "I thought so," he says, heavily. "One feels it in the knees." He stays in the cupboard, but he reigns there, and knights you with the metre rule.
        ~ give("metre-rule")
        ~ align(-1)
* {knows("what-you-are")} ["I've been lots of people. They don't want it back."]
    "What do they want?" You say that, so far as you can tell, they want you to get a bit further. He thinks about it, and gets as far as the corridor.
    ~ give("gold-star")
    ~ give("metre-rule")
- -> END
