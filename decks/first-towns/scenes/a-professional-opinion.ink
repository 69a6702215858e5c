"Latch," he says. "Burglar. I let myself in here nineteen years ago for the spoons, and I'd like to let myself out. You've got a Shuffler, haven't you? I can smell the walnut."
He opens his coat. It is lined with bits of door.
"I want a look at your Home, in case it's got my way out. I shall probably steal something. What'll you take for it?"
* [The glass stopper, which draws dead ends]
    "That's where people keep the good stuff. Postmistresses, giants, engines."
    ~ give("glass-stopper")
* [The rising hinge, which keeps them off]
    "For going deep. There's a Temple down there that never had a town."
    ~ give("rising-hinge")
* ["Pick the Shuffler's spare slot for me."]
    "It'll have been painted over. They always are." He is gone for as long as it takes to say so, and comes back with walnut dust on his cuffs.
    ~ find_slot("jack-latch")
* ["Stay out of my Home."]
    "Nobody's ever just said." He is so taken with the novelty that he promises, and you feel as if a window had been cleaned.
    ~ align(1)
    -> END
- ~ teach("stoppers-and-hinges")
He has had his look already, it turns out, and it was not his door.
{
- take("currant-bun"): Nor is it any longer your bun.
- take("candle-end"): It is some time before you miss the candle.
- else: He can find nothing of yours worth taking, and is too polite to say so.
}
~ align(-1)
-> END
