"They think that I'm the same as that grey thing," says the Dark. It has a voice like a cool pillow. "I am not. Everything's still there, in me. That's the whole point of me. I'm how things get a rest from being looked at."
"He never learned that. He thought that if he shut his eyes it would all go, and so in the end it did. I should like to be trusted, for a minute, by one of the family."
* [Shut your eyes, and stop holding on to anything]
    You let go of the Pit, and the watch, and your feet. A minute passes.
    It is all still there. It has been kept for you, and has been dusted.
    ~ lose_trait("frayed")
    ~ heal(100)
    ~ give("piece-of-the-dark")
* [Shut them, but keep one finger on the wall]
    "That's about what he did," says the Dark, not unkindly, and gives you something for the journey.
    ~ give("forty-winks")
* {can("light")} [Have a quick look at her]
    There is a corner, with a hairgrip in it. You put the light away, but she does not speak again.
    ~ align(4)
- -> END
