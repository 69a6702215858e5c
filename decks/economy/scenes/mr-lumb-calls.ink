The way is full of troll. He has a bowler hat, which he takes off, and a clipboard, which he doesn't need.
"Lumb," he says. "It's about the {debt_owed()}. I'm supposed to loom. Is this all right? I can do more."
* {own_coins() > 0} [Turn out your purse]
    He counts it with one fingernail, and writes you a receipt the size of a door.
    ~ collect_debt(own_coins())
* {has("colander")} [Let him distrain your colander]
    "I'll put it down as a helmet," he whispers. "They fetch more."
    ~ take("colander")
    ~ forgive_debt(8)
* ["Could you loom a bit more?"]
    He does. It gets dark, and some birds go to bed.
    "Nobody ever asks," he says, quite overcome, and crosses something out. "But you'll still have to take this to the knight at the Tower gate. I can't. He calls me 'young man'."
    ~ forgive_debt(2)
    ~ give("final-demand")
* ["I have nothing."]
    "Then you're staff," says Mr Lumb. "This goes to the knight at the Tower gate. Hand it over, and she'll knock a bit off."
    ~ give("final-demand")
- He puts his hat back on, and is some time going past.
-> END
