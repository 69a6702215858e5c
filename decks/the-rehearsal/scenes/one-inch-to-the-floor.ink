A label hangs from the Tower. "Not a prison, and not a test. A long enough staircase for somebody to decide on. Locks at 3, 6 and 9, with a way down beside each. N.B. When a floor is blocked, it is not blocked in all of them. Use the watch."
~ teach("what-the-tower-is-for")
At the gate stands a figure made of pipe cleaners. Its freckles have been done with a pin.
* [Move it to the top]
    The roof does not come off; he has glued it. But your ears pop, and for a moment you can see a very long way, and you are not as frightened as you had expected.
    ~ heal(100)
    ~ align(1)
* [Move it outside the wall, on to the bare table]
    There is a label there too. "Also allowed. I mean it. T."
    ~ gain_trait("beholden-to-nobody")
    ~ lose_trait("in-elizas-debt")
* [Put it in your pocket]
    Something enormous and gentle closes round you, and there is a smell of fluff. You will be hard to get at, in there.
    ~ give("pipe-cleaner-kestrel")
    ~ align(-1)
- -> END
