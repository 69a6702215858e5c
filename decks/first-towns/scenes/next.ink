Sir Pell has seen what you are carrying, and has stood up, with a sound of tearing ivy.
"That's one," he says. "That's an actual one. You went and got it, and lost your place, and came back, and here's your place." He looks at the gate, and at the camp stool. "That makes you staff, practically. You could say it."
* ["Next."]
    He goes white. He folds the stool, and walks up the steps and through the gate, and you hear him say "Oh, it's quite big."
    In a minute he is back. "I'll do the rest another day," he says, shining. "It's having been called." He will not be needing his lance.
    ~ give("sir-pells-lance")
    ~ align(1)
* ["Somebody has to tell the others about the seals."]
    "A post," he says slowly. "Not waiting. Stationed." He sits down again, quite differently, and tells you what he has seen come out: that the ones who last are those who walk away from fights, and use the watch. He gives you his lunch money.
    ~ reward(15)
- -> END
