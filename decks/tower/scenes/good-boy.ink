A clockwork terrier sits on a shelf with a ticket on its ear. It was told to stay, sixty years ago. It has very nearly run down, and it is still looking at the door.
* [Wind it from your own core, which will hurt]
    You feel the turns go out of you. It looks at the door once more, and then, for the first time, at something else.
    ~ hurt(10)
    ~ befriend("clockwork-terrier")
* [Tell it that it has been good, and can stop now]
    The tail goes twice. Afterwards its ear comes away in your hand, still listening, and you find that you have learned how.
    ~ gain_boon("ear-to-the-wall")
- -> END
