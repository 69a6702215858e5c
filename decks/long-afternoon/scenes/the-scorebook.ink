"While it's raining it doesn't count," says the Colonel, "so I can tell you." He opens the scorebook at the back.
It is a list. Mrs Pardew's baby, due that night. Tom and Alice, who were going to walk home the long way. Ninety-one birthdays.
"That's what I've saved them from. I put it to the vote, you know, but only the once. Tristan said that it would hold if I never looked at my watch. He said he'd be back by tea."
* ["Put it to the vote again."]
    They vote in a cap. It is sixty to fifty-nine for going on a bit longer. "But I shall ask every year," he says, and looks as if he had put down a piano. He gives you one of the jumpers.
    ~ give("umpires-jumper")
    ~ align(1)
* ["Hold on. I'm going to fetch him."]
    "Are you, by Jove?" He writes you in the book: KESTREL, NOT OUT. You find that it is a difficult thing to be killed with that against your name.
    ~ give("umpires-jumper")
    ~ heal(100)
* ["Give me the watch. Then you can't look."]
    His hand shakes. It is still going; it says twenty past eleven, years from now. He will never be tempted again, and nor will he ever be able to stop.
    ~ reward(25)
    ~ align(-2)
    You get a good price for it from the wicketkeeper.
- -> END
