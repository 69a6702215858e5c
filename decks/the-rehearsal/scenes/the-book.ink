The open page says: KESTREL looks at the open page.
* ["That's not funny."]
    KESTREL: That's not funny.
* [Say nothing, to catch it out]
    A pause. KESTREL looks pleased.
- "Everybody does that," whispers Arm Seven. "You can look ahead if you like. Or there's a rubber. I'd only ask you to leave my bits."
* [Look at the last page]
    It is set at the top of a Tower. There are two chairs. Your line has been left blank, and in the margin somebody has put: "Let them say what they like. T."
    Knowing that you get there makes you careless, and you shut your hand in the book.
    ~ teach("the-three-seals")
    ~ hurt(3)
    ~ align(1)
* [Rub out something that you did]
    It comes off in grey crumbs. You feel much better, and slightly shorter.
    ~ lose_trait("in-elizas-debt")
    ~ lose_trait("tore-the-paper")
    ~ lose_trait("woke-a-town")
    ~ gain_trait("frayed")
* {can("write")} [Pencil in "Enter KESTREL, with a sword"]
    You have always had it. "Oh, that's cheap," says the arm, admiringly.
    ~ give("property-sword")
- -> END
