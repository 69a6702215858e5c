A knight sits on a camp stool before the gate. Ivy has got as far as his knees.
"Sir Pell," he says. "There is a queue. Forty-one years, and I think it's about to move."
* [Stand behind him]
    You queue. After a while he says, shyly, that it's much better with two.
* [Walk past and knock]
    It is like knocking on a mountain. "I tried that," he says. "Then I tried it at a run."
- "It won't open for us yet. And inside there are three seals, each wanting its own Relic from the rooms behind the cellar. I'd have gone and fetched them, only I'd lose my place."
~ teach("the-three-seals")
* ["I could hold your place."]
    He stands up with a noise like a cutlery drawer, and gets as far as the stair.
    "What if it opens while I'm gone?"
    ** ["Then I'll tell it you were first."]
        He is away an hour, and comes back with sugar on his visor and a bun for you. "There's a market!" he says. "Just down there! All this time!"
        ~ give("currant-bun")
    ** ["It won't. It never has."]
        "No," he says. "No, I suppose not." He sits down again, rather smaller, and hands you a pink slip. "You had better have the spare. I was keeping it for a friend."
        ~ give("queue-ticket")
* {can("oil")} [Oil his knees]
    He bends one, then the other, then dances a few steps of something forty-one years out of fashion. "Squire," he says, "you are officially next."
    ~ give("queue-ticket")
* ["Is there another way in?"]
    "Only into the clock, by that little door. Tristan went in the night he left. Bring oil, and don't be there when it strikes."
- -> END
