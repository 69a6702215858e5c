You would like a stamp. At the one open window, an arm puts down its sandwich.
- (counter)
* {knows("how-to-ask-an-octopus")} [Go straight to a closed window]
    -> closed
* [Ask at the open window]
    "This window is for complaints about the other windows."
    ** [Complain that they are closed]
        "Have you tried them?" You have not. "Then it's hearsay."
    ** [Ask who you are speaking to]
        "Arm Four. I can't answer for the others. We've a head somewhere, but he's management."
    -- -> counter
* {can("ticket")} [Hold up a ticket]
    All eight arms stop. Nobody has ever had a number before. There is a short scuffle over who gets to serve you.
    -> served
* {counter > 1} [Knock at a closed window]
    -> closed
* [Give up and go]
    "Next," says the arm, to an empty ocean.
    -> END

=== closed ===
The blind goes up an inch. "Thank goodness," whispers Arm Seven. "We only put the signs up to keep the queue down, and it's been so lonely."
~ teach("how-to-ask-an-octopus")
-> served

=== served ===
A stamp slides under the glass. "That'll draw you to the Postmistress, once you've been through the Pillar Box. Or it'll get you Home by the Tubes. Not both."
~ give("penny-blue")
-> END
