A door opens in the side of the mill, and somebody with a clipboard says, "There you are! You're on!" It is that dream. You have not learned it, and you look down, and yes.
* [Go on anyway]
    You say, "I'm so sorry, I don't know what I'm doing here." It gets a round. It turns out to be the first line, and somebody throws a penny.
    ~ give("stage-penny")
* [Try to wake up]
    You pinch yourself, and it goes "tink". The clipboard sighs. "Come when you can, then. We shan't be ready."
    ~ align(-1)
- You are left holding a call sheet, which is a card for the Shuffler.
~ find_roomset("the-rehearsal")
-> END
