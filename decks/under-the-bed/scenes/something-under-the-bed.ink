Something under your bed clears its throat.
"Sorry," it says. "I've been here since you moved in, and you never lie down. I'm meant to wait till you dangle a foot."
* [Dangle a foot]
    A huge soft hand closes round your ankle, gives it one squeeze, and lets go. "Oh, that's lovely," says the voice. "Thank you." It has put a sock on you.
    ~ give("odd-sock")
    ~ align(-1)
* [Look underneath]
    There is a shriek, and a noise of something very large running away down what sounds like miles.
- A card slides out across the floor. It is for the Shuffler, and is black on both sides.
~ find_roomset("under-the-bed")
-> END
