Twelve robins in surplices come down round you in a ring. One sounds a pitch pipe.
"{player_name()} owes {debt_owed()}," they sing, in four parts, "and has done for some time, fa la."
The conductor holds out a watering can. "There are ninety verses," he says. "Or her roots want doing, in the Garden."
* {own_coins() > 0} [Pay them to stop]
    They stop in the middle of a fa.
    ~ collect_debt(own_coins())
* [Take the watering can]
    They hum you on your way.
    ~ give("elizas-watering-can")
* [Take the descant]
    { check("intelligence", 5):
        You find a rhyme for "compound". People stop to listen, and a hat goes round, and Eliza takes the hat.
        ~ forgive_debt(5)
    - else:
        You come in a bar early, alone, on the word "insolvent".
    }
    ~ gain_trait("sung-about")
    Afterwards you find that you are holding the watering can.
    ~ give("elizas-watering-can")
- -> END
