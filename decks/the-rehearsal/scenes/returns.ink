"Kestrel," says the grille. "Row A, on the aisle. You'll see everything." The ticket is black, with a grey edge.
"We do take returns. But there's no standing, so if you're not in your seat you'd have to be working."
* [Hand it back]
    "Staff, then," says the grille, and passes you a torch. "You show people the way out." It had not occurred to you that there might be one.
    ~ give("ushers-torch")
    ~ align(2)
* [Sell it to the man behind you]
    He has only got Row Nine Million, behind a pillar. He pays what you ask, and you try not to think about what he will see.
    ~ reward(30)
    ~ align(-2)
* ["Who has the seat next to mine?"]
    "Two together, booked by a Mr T. One's for a pot plant." There is a rustle. "He rings up every year and moves the date."
    ~ teach("tristan-is-alive")
    ~ lose_trait("frayed")
- -> END
