A knight sits on a camp stool before the gate. Ivy has got as far as his knees.
"Sir Pell," he says. "There is a queue. Forty-one years, and I think it's about to move."
* [Stand behind him]
    You queue. After a while he says, shyly, that it's much better with two.
* ["But the gate is open."]
    "It's been open for years," he says. "But nobody has said 'Next'."
- "Push in, if you must. You'll get three floors. Then there's a seal, and two more above it, each wanting its own Relic from the rooms behind the cellar. I'd have gone and fetched them, only I'd lose my place."
~ teach("the-three-seals")
* ["I could hold your place."]
    He stands up with a noise like a cutlery drawer, and gets as far as the stair.
    "What if they call me while I'm gone?"
    ** ["Then I'll say that you were first."]
        He is away an hour, and comes back with sugar on his visor and a bun for you. "There's a market!" he says. "Just down there! All this time!"
        ~ give("currant-bun")
    ** ["They won't. There's nobody there to."]
        "No," he says. "No, I suppose not." He sits down again, rather smaller, and hands you a pink slip. "You had better have the spare. I was keeping it for a friend."
        ~ give("queue-ticket")
* {can("oil")} [Oil his knees]
    He bends one, then the other, then dances a few steps of something forty-one years out of fashion. "Squire," he says, "you are officially next."
    ~ give("queue-ticket")
* ["Where does the little door go?"]
    "Only into the clock. Tristan went in the night he left. Bring oil, and don't be there when it strikes."
- -> END
