The sluice has one wheel and two channels. Down the left, an otter is shut in a lock with the water going down, holding a spanner and being brave. Down the right, a tide mill lies under ten feet of rain. There is one turn left in the wheel.
* [Fill the lock]
    The otter comes up with the water, shakes your hand, and checks your elbow for loose nuts.
    ~ befriend("otter")
* [Drain the mill]
    It is a beauty. The otter gets out by itself in the end, with the spanner, and goes off to tell somebody about you.
    ~ gain_part("tide-mill")
    ~ alert(15)
* [Force the wheel round twice, whatever it costs]
    Something in the wheel gives, just after something in your back.
    ~ hurt(24)
    ~ befriend("otter")
    ~ gain_part("tide-mill")
- -> END
