Mrs Oddment sits under a black umbrella, indoors, on principle. It is tied to her chair, and tugging.
"Came down the Pit on Thursday with nobody on the end of it," she says. "I'll swap. What've you got?"
- (offer)
* [Offer the watch]
    She shuts your fingers over it, hard. "I never saw that, and you never offered. It'd only be back in your pocket by teatime."
    -> offer
* {has("colander")} [Offer your colander]
    She tries it on. "Lets the thoughts out," she says, delighted.
    ~ take("colander")
    -> sold
* {has("heather-sprig")} [Offer your heather]
    She holds it under her nose for a long time. "I was born over that wall. Third hill along. Is it still there?"
    ** ["I think so."]
        "That's kind," she says.
    ** ["I don't know."]
        "No. Well. This is."
    --
    ~ take("heather-sprig")
    -> sold
* {has_trait("beholden-to-nobody") or has_trait("talk-of-the-market")} [Offer to be seen shopping here]
    "Here, you're the one they're all on about. Go on, then. Carry it so the label shows."
    -> sold
* [Ask what she wants]
    "A hat with some air in it; they drop into the Pit now and then. Or a bit of heather from the edge of the Wilds. I'll be here."
    -> END

=== sold ===
She unties the umbrella. "Don't open it in a wind, unless you've nothing on that afternoon."
~ give("black-umbrella")
-> END
