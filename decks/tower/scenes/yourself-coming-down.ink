You meet yourself coming the other way, with a black eye and a pendulum. "Don't ask," you say. "I can give you this, or tell you the way, or come along. Not two. We tried two."
* [Take the pendulum]
    "Mind the backswing," you say, a moment too late, and now you know about the eye.
    ~ gain_part("pendulum")
    ~ hurt(8)
* [Ask the way]
    You draw it on your hand, and show yourself a trick with the winder.
    ~ reveal_floor()
    ~ gain_boon("sleight-of-watch")
* [Ask yourself along]
    "I was afraid that I'd say that." The warden counts you, and counts you again.
    ~ befriend("yesterdays-kestrel")
    ~ alert(20)
- -> END
