VAR state = "alive"

The card on the wreath says: TO GERALD, WHO WAS QUICK ENOUGH THE FIRST TIME.
The bar is as thick as your leg. It is held by a hook, the hook by a catch, and the catch by the weight of the cheese.
- (plan)
* [Study the catch]
    It would not notice the cheese going, if something as heavy arrived. A sugar lump, say. Or a good shove from a safe distance would get it all over with.
    -> plan
* {can("sugar")} [Swap your sugar lump for the cheese]
    ~ take("sugar-lump")
    One slides off as the other slides on. The spring swallows, and holds.
    -> won
* {can("pry") or can("scout")} [Set it off from a safe distance]
    You poke the catch, and the bang takes your hair back. The cheese goes up, and up, and comes down in your arms.
    -> won
* {plan > 1} [Throw the wreath at it]
    BANG. There are petals everywhere, and the cheese has gone through the ceiling. No mouse will ever be quick enough again.
    From a hole in the skirting an old lady in black gives you one nod.
    ~ gain_trait("friend-of-mice")
    -> END
* [Be quick enough, or be Gerald]
    { check("finesse", 6):
        You are! The bar parts the air behind your heels. You feel sure that you could do it again, and leave before you do.
        -> won
    }
    You very nearly are.
    { teach("the-watch-slips"):
        The watch gives a tick that you feel in your teeth, and you are in the evening next door, where you tripped on the way in. The bar has taken your heel. Somebody is quietly putting away a second wreath.
        ~ hurt(10)
        -> END
    }
    ~ state = "death"
    -> END
* [Walk round it]
    The cheese watches you go.
    -> END

=== won ===
~ give("perilous-cheese")
-> END
