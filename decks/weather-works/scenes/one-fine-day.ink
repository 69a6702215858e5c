"You look impartial," says Nan Isobar. "I've one fine day left, and three dockets. Whoever doesn't get it gets sleet, and I want somebody else's name on it."
* [The wedding]
    It goes off beautifully. The hay rots, and the marriage is about average. They send you a slice of the cake.
    ~ give("currant-bun")
* [The hay]
    Forty cows will see the spring. The bride is married in a sou'wester, and tells the story for sixty years. The farmer sends you his hat.
    ~ give("souwester")
* [The old man who would like to sit out once more]
    He sits out. He takes off his scarf. About four he says, "Well, that was very nice," and the Gardener, who has been in no hurry all day, helps him up.
    ~ align(2)
* [Keep it yourself]
    "There's always one," she says, and wraps it. Three lots of sleet go out with your name on.
    ~ give("fine-day")
    ~ align(-2)
- She tears you off some seaweed. "That's your clock card."
~ give("strip-of-seaweed")
-> END
