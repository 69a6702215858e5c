An ant is coming up the high street under a whole cucumber sandwich. It is still warm from the sun.
"Picnic," she gasps. "Been going eleven years. Never gets dark. Give us a hand?"
* [Take one end]
    It is a long way, and uphill. She gives you what was stuck to the bottom.
    ~ give("raffle-ticket")
    ~ align(1)
* [Lighten it for her]
    You eat about half. She says that it is not what she meant, but that it does help.
    ~ gain_trait("well-fed")
- The little flag on top is a card for the Shuffler. It says GRAND FÊTE, TODAY, and "today" is underlined.
~ find_roomset("long-afternoon")
-> END
