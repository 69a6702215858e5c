A wasp is in it up to the waist. "Don't just stand there, you blistering teapot," she says. "You hinge. You absolute Wednesday."
* ["Would you like some help?"]
    "No, I'm being a brooch."
* ["Say please."]
    She tries. It comes out as "plague take you", but you can see the effort.
- The honey creeps up another hair's breadth. She goes quiet, which is worse. "I've four hundred sisters," she says, "and not one of them's noticed."
* {can("oil")} [Grease her and pull]
    She comes out like a cork, and you have not got a drop on you.
    -> freed
* {can("water")} [Let a little sea out over her]
    One wave does it. She calls you something nautical.
    -> freed
* [Wade in and heave]
    It takes ten minutes, and you learn thirty words. You will be honey to the eyebrows for the rest of your life.
    ~ gain_trait("sticky")
    -> freed
* [Leave her for the sisters]
    "Quite right," she says. "I would." She does not call you anything at all.
    -> END

=== freed ===
She cleans her wings for a long time, with her back to you. Then she unscrews her sting and shoves it at you.
"It's not a thank-you. It's heavy."
~ give("wasps-sting")
-> END
