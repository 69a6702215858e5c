"Those are taken," says the attendant. She is nine parts freckle. "Gentleman paid in advance. One for him, one for somebody who wasn't finished yet, and the pot's for a lady."
Behind you a very old man in a blazer has begun to sway. He has been standing at the edge of the shade for eleven years.
"I can't let anybody have them," she says wretchedly. "Not unless one of the party says so."
* [Sit in the second chair]
    It has been set to the right notch. It was set to the right notch before you had a back.
    "Oh," says the attendant. "You're finished." You stay until you have stopped needing to look at the cricket.
    ~ heal(100)
* ["I'm one of the party. He can have mine."]
    The old man goes down into it like a flag at sunset. "Only till they come," he says, and is asleep. By and by there is a rota.
    ~ align(1)
* ["He isn't coming. Let them have all three."]
    Nobody moves. "We'd rather not, if it's the same to you," says the old man. "It's the only thing here that anybody is expecting."
    ~ align(-1)
- "He didn't stop to try his," says the attendant. "He said he'd be late for school."
~ teach("three-places-kept")
~ find_roomset("night-school")
-> END
