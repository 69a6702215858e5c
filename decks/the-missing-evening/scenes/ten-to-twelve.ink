It is too long for you, but the knees are right. From here you can see the underside of the suitcase handle, and a strip of light with the whole world in it.
"He had fifty minutes," says something behind you, with a great many soft feet. "I came out to do my noise, and he said, 'Would you mind not? I am already.'"
- (ask)
* ["What did he do?"]
    "Shook. I'd never seen it done so well. I lent him a bit of the blanket."
    -> ask
* ["Did he say anything?"]
    "A list. Fine day, deckchairs, school, sherry. Round and round. I said, is that the names of the world? He said no, those he did for everybody. This was just to get his legs to work."
    -> ask
* [Lie still for a while]
    Nothing wants anything. You can see how it might get to be a quarter to.
    -> ask
* [Get up]
- It is much harder than lying down was. There are four marks in the floorboard, where somebody else found the same.
"Ten to twelve, he went," says the thing with the feet. "He asked me not to tell her. He didn't say anything about you."
~ teach("he-was-frightened")
-> END
