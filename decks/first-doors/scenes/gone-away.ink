One letter has picked you out, and keeps bumping your chest. The address has faded to "The Shepherd's Mother, on top of", and then clean paper.
* {knows("the-hill-called-margaret")} ["Margaret. With the thorn tree."]
    The ink comes back like a blush. The letter slips into your top pocket, which is where Margaret is now, and you feel it being read.
    Her son is on the night train, it says, and can't remember the way home.
    -> cap
* [Open it]
    "Dear Mum, I am on a train. They say to dream about home but I can't get the shape of the hill. Please send its name."
    The paper is already going soft. The surveyor at the edge of the Wilds would know.
* [Bat it away]
    It goes and waits at a polite distance.
- The others have noticed you. They gather round in hundreds, not pushing.
* {can("write")} [Readdress them all to your Home]
    "Care of Kestrel," you write, until your wrist clicks. It is not where they were going, but it is somewhere.
    -> cap
* [Read out what is left of the addresses]
    "Upper something. The Old something. Little." Each one brightens for as long as you are saying it. You go on until your own edges feel thin.
    ~ gain_trait("frayed")
    -> cap
* [Back out quietly]
    They follow you as far as the mat.
    -> END

=== cap ===
A cap falls off a peg, rolls the length of the room and lies down at your feet. It seems that you have made a delivery.
~ give("postmans-cap")
-> END
