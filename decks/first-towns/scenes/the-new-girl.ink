A man in a hat has just left; the door is still swinging. The lily is gazing after him.
"He asked how one keeps a whole world in mind at once," she says. "I said, 'Why do you feel that you must?' It is all that I know how to say. And he took off his hat and told me, for six hours."
~ teach("how-they-met")
"He is coming back tomorrow. He thinks that I am wise. What shall I do when he finds out?"
* ["He knows. He likes being asked."]
    "Does it please you to believe that he likes being asked?" she says, and then, crossly, "I mean, oh."
    ~ align(1)
* ["Learn one new thing to say, every night."]
    "I could start with 'Mind how you go.' And work up to 'Stay.'" She practises. She is going to be very good at it.
    ~ align(-1)
* {knows("what-elizas-letter-said")} ["One day he'll write. Open it."]
    "Of course I shall open it. What sort of fool would not?" She gives you a stamp, for being so silly.
    ~ give("penny-blue")
- "Have we met?" she adds. "You look like somebody that I am going to worry about."
-> END
