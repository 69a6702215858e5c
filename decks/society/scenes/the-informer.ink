"Psst," says a moth in a raincoat. "You want {outlaw_name()}? {bounty_price()} coins on that head, and I've been living in the hat."
It knows where they leave their footprints at night. Impound those, and they are as good as caught.
* {own_coins() >= 4} [Pay it four coins]
    ~ charge(4)
    It bites each one, and is disappointed that they are not wool. -> told
* {has("long-scarf")} [Offer it your scarf]
    ~ take("long-scarf")
    It goes quite quiet. "All of it?" it says. "I've got a family." -> told
* [Loom at it]
    {seems("broad-shouldered") or seems("duck") or seems("stout"): You have been built for this. It folds at once, along the usual lines. -> told}
    {check("strength", 6): It looks at your thumb, and does a sum. -> told}
    "I've been loomed at by lampshades," it says, and leaves, in a spiral.
    -> END
* ["I don't deal with moths."]
    "They all say that," it says, "and then they open the wardrobe."
    -> END
= told
The footprints are behind a loose skirting board, in pairs, looking guilty.
{claim_bounty(): You hand them in. Somewhere a long way off, somebody finds that they cannot take another step without paying.|They have already been tagged as evidence. The moth has sold them twice.}
-> END
