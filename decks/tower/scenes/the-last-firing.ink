The great kiln is at white heat, with one shelf free. "Nothing that comes out of here can ever be unmade," says the potter, who is mostly tongs. "Nor changed, mind. What's it to be?"
- (shelf)
* [Ask for the heart that is cooling on the rack]
    "That's spoken for," says the potter, and reads the ticket. "Oh. By you." Signing for it sends a chit upstairs.
    ~ gain_part("porcelain-heart")
    ~ alert(25)
* [Put your fists in, and bear it]
    They ring when you clap.
    ~ hurt(20)
    ~ gain_boon("elbow-grease")
    ~ gain_boon("windmill")
* [Ask whether the shelf would take all of you]
    "It would. You'd last for ever, and you'd climb no further."
    ** [Think again]
        -> shelf
    ** [Step in, and end the climb]
        ~ end_climb("fired")
- -> END
