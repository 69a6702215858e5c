At the far end of the carriage one dream is guttering. Between you and it lie forty sleepers, and a floor made of creaks.
{has("cats-bell"): You are carrying a bell.}
{has_trait("sticky"): You squelch.}
* {can("sneak") or has_trait("frayed")} [Drift through without a sound]
    You pass like a thought that nobody quite has.
* {can("music")} [Play the lullaby as you go]
    Forty people sigh and turn over. Lamps come on in forty tiny streets.
* [Tiptoe]
    { has("cats-bell") or has_trait("sticky") or not check("finesse", 4):
        -> woke
    }
    Heel, toe. A whole fishing fleet rocks as you go by, and steadies.
* [Stay by the door and watch]
    In the nearest dream it is market day, and someone is late for school. You stay until she gets there.
    -> END
- -> shepherd

=== woke ===
It is not a large noise. An old woman opens her eyes, and the town above her goes out like a match.
"I was in Long Marl," she says. "I was just... what was it called?"
* ["Long Marl. It had a mill."]
    { check("intelligence", 4):
        You tell it back to her, all that you glimpsed, until her eyes close. It comes again with the mill on the wrong side, but it comes.
        -> shepherd
    }
    "Had it?" she says politely.
* {can("apology")} [Give her the official apology]
    ~ take("official-apology")
    It is so long and so beautifully dull that she is off again by the second paragraph. The mill wheel starts to turn.
    -> shepherd
* [Say nothing]
- She sits looking at the blind.
~ gain_trait("woke-a-town")
-> END

=== shepherd ===
The guttering dream is a young shepherd's. He has the sheep, but they are standing about on nothing.
* {knows("the-hill-called-margaret")} [Whisper "Margaret. There's a thorn tree on top."]
    Up it comes under their feet, green as a shout. You feel it leave you and are sorry, and then find that you still have it too.
    A star rises over the thorn tree, and rolls off the edge of the dream into your hand.
    { not give("pocket-star"):
        It melts there. The real ones have all been taken.
    }
* [Hold your fist under the sheep]
    They graze your knuckles for a while. It is not his hill, but he stops frowning, and pushes his slippers towards you with one foot.
    ~ give("railway-slippers")
- -> END
