VAR state = "alive"

// The values here are for playing this part alone; the earlier parts overwrite them.
VAR load = 6
VAR helmet = true
VAR mace = true
VAR jam = true
VAR pip = true

The way down is the cat. She is asleep along the top shelf with her tail hanging to the floor, by the flap.
- (edge)
Your weight and noise come to {load}.
* {mace} [Leave the clove]
    ~ mace = false
    ~ load -= 2
    -> edge
* {helmet} [Leave the nutshell]
    ~ helmet = false
    ~ load--
    -> edge
* {jam} [Eat the jam]
    ~ jam = false
    ~ load--
    ~ gain_trait("well-fed")
    -> edge
* {load <= 3} [Slide down the tail]
    She dreams that she is being stroked.
* {load > 3} [Slide down it anyway, and risk your life]
    { not check("finesse", load + 1):
        The tail curls up, with you in it, and delivers you to the other end.
        ~ state = "death"
        -> END
    }
    One eye opens, and sees the flap swinging.
- The smugglers unpack you in silence.
{ mace:
    ~ give("clove-mace")
}
{ helmet:
    ~ give("nutshell-helmet")
}
{ jam:
    ~ give("dab-of-damson")
}
{ pip:
    Then Pip climbs out, and their chief, who has one ear and no pity, has to go and look at the wall. She gives you her own lucky hinge.
    ~ gain_trait("friend-of-mice")
    ~ give("rising-hinge")
    ~ align(2)
}
-> END
