The brass lily by the east wall has put on a green eyeshade. "Psst," it says. "Would you like to see me do money?"
It writes ELIZA OWES ELIZA FIVE on a slip of paper, eats the paper, and spits five warm coins into a saucer.
"That is all there is to it. Somebody owes, so somebody has. If everyone paid me back there wouldn't be a penny in the world."
~ teach("where-money-comes-from")
* [Take the coins]
    "Do. And come to the bank whenever you have been somewhere new. I pay for gossip. I can't get out much, being everywhere."
    ~ reward(5)
* ["What if you don't pay yourself back?"]
    "Then I send somebody round, and I hide." The lily looks at you with new respect. "Nobody has ever asked. Have seven."
    ~ reward(7)
* ["What if I borrow, and then die?"]
    "Then I keep the coins, and you keep the debt. It's the one thing you can take with you." She nudges the saucer over. "These are a present. I want you to get the taste."
    ~ reward(5)
- -> END
