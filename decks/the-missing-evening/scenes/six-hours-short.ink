A lily has come up through the rug, and is pretending to look at your books.
"You will be going up the Tower," says Eliza, "so I had better mention the ninth floor. That seal wants a Relic like the others. It also asks a question. I was upset when I made it."
The ledger accounts for every minute of Tristan's nine hundred years, down to: 6 p.m., put on hat. The next line is: Midnight, went out.
- (ask)
* ["What does it ask?"]
    "Where he was. Six hours! He never took six minutes. I thought, if I ask everybody who goes past, sooner or later one of them will know."
    -> ask
* ["Can't you just tell me the answer?"]
    "If I knew the answer, it would be a lock. It is a question."
    -> ask
* ["What do you think he was doing?"]
    "Saying goodbye to everybody else," says Eliza, and straightens a book that was straight.
    -> ask
* ["I'll find out."]
    "You need not hurry. I have got used to it being the worst thing I can think of."
* ["I'm only doing it for the door."]
    "Good. I should hate to be obliged to you."
- There is one clue, pressed between the pages: a docket from the Weather Works, stamped five past six. It is just the size for the Shuffler.
~ find_roomset("weather-works")
~ teach("how-to-follow-him")
~ advance_quest("the-missing-evening")
-> END
