"Susan, her name was," says Mr Underwood. "She could clear four feet from the rug. I trained her to that." He unscrews the flask. "She's fifty-three now. She lies up there frightened of the gas bill, and a lump, and I can't do a thing with those. They've no ankles to let go of."
Overhead, a spring creaks. Somebody sighs.
* ["Give her a fright. For old times' sake."]
    He flexes his fingers. There is a scream, a thump four feet from the rug, and a silence.
    Then a woman's voice says, "Oh, it's only you," and laughs until she has to blow her nose. He comes back too moved to speak, and gives you a claw.
    ~ give("moulted-claw")
    ~ align(-1)
* ["Just hold her hand."]
    "It's not regulation." But one is hanging over the edge. After a while it holds back, and a while after that there is a snore.
    He cannot move now, so you may as well have the flask.
    ~ give("flask-of-cocoa")
    ~ align(1)
* ["Go after the gas bill."]
    A slow, dreadful smile goes most of the way round his head. You hear it later, from inside the bureau, begging. He brings you what it had in its pockets.
    ~ reward(12)
    ~ align(-2)
- ~ give("odd-sock")
-> END
