The projector rattles. Tonight it is
{
- has_trait("tore-the-paper"): <> the noise that the Mayor made.
- has_trait("stopped-the-clock"): <> Pim, saying that she didn't really think so.
- has_trait("woke-a-town"): <> an old woman asking what it was called.
- else: <> the time that you said "You too" to a door.
}
It ends, and begins again, a little louder.
* [Watch it once more, in case it comes out differently]
    It does not. But on the ninth time round you begin to know it like a tune, and you can see in the dark.
    ~ align(-3)
* [Write down one thing to do about it tomorrow]
    It is quite a short thing. With that on paper the film runs off its reel, flap, flap, and the projectionist gives you what he takes himself.
    ~ lose_trait("tore-the-paper")
    ~ lose_trait("stopped-the-clock")
    ~ lose_trait("woke-a-town")
    ~ give("flask-of-cocoa")
* [Say "Is anybody else up?"]
    "Yes," say about nine thousand people. Somebody puts a kettle on. One of them fits Shufflers, and has nothing else to do until six.
    ~ find_slot("four-in-the-morning")
- -> END
