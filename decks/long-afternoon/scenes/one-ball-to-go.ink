"Our man's taken root," says the Colonel. "You'll have to go in." He walks you to the crease, and speaks without moving his moustache.
"If you score, we win and go home. If you're out, we lose and go home. Home is where it gets dark. I want you to think very carefully about whether there is a third thing."
The bowler tears himself out of the bramble.
* [Hit it so high that it never comes down]
    { check("strength", 5) or has_trait("well-fed"):
        It goes up like a lark. "Ball's still live," says the Colonel, and blows his nose. "Keep the bat."
        ~ give("cricket-bat")
    - else:
        It goes up about nine feet, and then your head is in the way. "No ball," says the Colonel firmly. "I wasn't ready."
        ~ hurt(5)
    }
* [Step away, and say that there was somebody moving]
    "Dead ball!" Twenty-two men breathe out. It will take the bowler a year to walk back. You are made a life member.
    ~ give("club-pads")
    ~ align(1)
* [Push it for one, and win]
    You run. There is a little clapping, and then nobody knows where to look. The sun slips a quarter of an inch.
    And nothing else happens. "Oh," says the Colonel. "We could have another match." It had not occurred to anybody. He gives you the ball.
    ~ give("match-ball")
    ~ align(-2)
- -> END
