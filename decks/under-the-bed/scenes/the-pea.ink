It is a pea. It has been under twenty mattresses for so long that it has turned to something like diamond, and whoever is up there has not had a good night since.
The sky comes down, and goes up. Snore, snore, mutter, CRUNCH. Snore, snore, mutter, CRUNCH. Snore, snore, mutter.
- (time)
* [Climb now]
    CRUNCH. You are for a moment the shape of a biscuit.
    ~ hurt(12)
    Snore.
    -> top
* [Wait one beat, then climb]
    CRUNCH, goes the place where you would have been. You run up the coil as it opens.
    -> top
* [Leave royalty to its troubles]
    -> END

=== top ===
You have the pea in your arms. Snore.
* [Jump down with it]
    From above comes a long, astonished sigh, and the springs are still for the first time in years.
    ~ give("royal-pea")
* [Stay and look for loose change]
    There is plenty. Mutter. You remember what comes after mutter, and leave the pea, and very nearly leave in time.
    ~ reward(15)
    ~ hurt(8)
- -> END
