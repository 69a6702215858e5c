You have been in the Staff Room, and it shows. A very small, very old woman takes hold of your sleeve.
"You work here," she says. "Where do you keep Lower Marl? I've lived there eighty years, and I only came out for a lemon."
Lower Marl went in the spring. You have it somewhere about your left shoulder, in freckles.
* ["I'm afraid it has been discontinued."]
    "I thought it might be," she says. "It's always the ones you like." She gives you her bun, for being straight with her, and asks the way to the Garden.
    ~ give("currant-bun")
* ["I'll just look in the back."]
    You stand behind a stall for a decent time, and then come out and roll up your sleeve. She finds the church, the pump, and a very small freckle that is her own gate.
    "That's all right, then," she says. "So long as somebody's got it in."
    ~ align(1)
* ["I don't work here."]
    "No," she says, letting go. "Nobody does, do they?"
    ~ align(-1)
- -> END
