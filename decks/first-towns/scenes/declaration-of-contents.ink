The clerk is a pair of sleeves. They slide a form across. It is a customs declaration, and the item is you.
{has_trait("tore-the-paper"): Somebody has already stamped it OPENS THINGS ROUGHLY.}
{has_trait("called-for"): Pinned to it is a character from the Mayor, four pages long.}
CONTENTS, it says.
* ["One person."]
* ["Machine parts."]
    The sleeves shake you gently, listen, and add: AND SOMETHING ELSE.
* ["Don't know. It was a present."]
    The sleeves tick GIFT.
- STATUS. The pen is chained to a very large stamp, which hangs over your head.
- (status)
* ["Lost."]
    THUMP. Lost things have nobody looking for them. It is on your forehead now.
    ~ gain_trait("postage-due")
    -> status
* ["Imprisoned."]
    {knows("why-the-sea-was-posted"): The sleeves tap the words "though it will feel like it", and let you off.|THUMP. It feels so, but it is the wrong box, and the stamp takes a little of you with it.}
    {not knows("why-the-sea-was-posted"):
        ~ gain_trait("frayed")
    }
    -> status
* ["On my way to someone."]
- The stamp is lowered, very softly, on to the paper. Last box: IF UNDELIVERED, RETURN TO.
* ["Tristan."]
    The sleeves point straight up, through the roof, towards the top of the Tower. ENQUIRE THERE.
* ["Eliza."]
    A long way off, every lantern in the Pit burns a little higher, and does not know why.
    ~ lose_trait("in-elizas-debt")
* ["Me."]
    It is irregular. The sleeves look it up, and it is the oldest rule in the book.
    ~ gain_trait("beholden-to-nobody")
- They tear off the flap and hand it to you.
{ has_trait("called-for"):
    With it comes a small packet, forwarded by the Mayor, who has kept a copy. It is the stars in the pool.
    ~ lose_trait("frayed")
}
{ has_trait("tore-the-paper"):
    Then they charge you for the Mayor, on the forehead.
    ~ gain_trait("postage-due")
}
~ advance_quest("the-last-collection")
-> END
