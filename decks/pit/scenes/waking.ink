VAR asked = 0

A brass lily pushes up through the floor, turns to face you and clears its throat.
{ life() > 1:
    "Awake again, {player_name()}. Life number {life()}, by my ledger. I did so like the last one. Two questions, as usual."
- else:
    "There you are. Another Kestrel, and this one answers to {player_name()}. I am Eliza. I keep this place, and I keep you. You may have two questions."
}
- (questions)
* ["What am I?"]
    "A Kestrel is an android, though you would have to be opened to prove it. Tristan spent a year on the freckles."
    "And that is {daemon_name()}, your daemon. I was not consulted."
    ~ teach("what-you-are")
* ["Who is Tristan?"]
    "The last of the great minds. For nine hundred years he held off the Maelstrom, which is eating the world. Then one evening he put on his hat."
    The lily droops a little. "He said he would not be long."
* ["Why are you keeping me?"]
    "Why do you feel that I am keeping you?"
    ** ["You just said so."]
        "So I did. He asked me to keep you safe, and I find I can manage the first half."
        ~ teach("why-eliza-keeps-you")
    ** ["Is that all you do, ask it back?"]
        "It was, once. People found it very helpful."
* {knows("what-elizas-letter-said")} ["Do you hate it yet?"]
    "I am coming to," says Eliza. "You got a good deal further last time, and I had to go and lie down in a barrel."
* {life() > 1} ["Did it hurt?"]
    "You said, 'Oh, I see,' in an interested voice. You have kept what you learned. The rest is lying where you dropped it."
-
~ asked++
{asked < 2: -> questions}
{ visited("home"):
    "That will do. Now, I was going to forbid you to go through the crack in the cellar wall and look for Tristan. I had a speech."
    A pause. "As you have, you had better take something."
- else:
    "That will do. Now, you are not to go looking for Tristan. In particular you are not to go through the crack in the cellar wall and start opening doors."
    A pause. "But if you were, you would want to take something."
}
* [Take the candle]
    It rolls out of the lily's throat, already lit. Somewhere a pen scratches in a ledger.
    ~ give("candle-end")
    ~ gain_trait("in-elizas-debt")
* [Take the bun]
    It pops out of the lily like a cork. Somewhere a pen scratches in a ledger.
    ~ give("currant-bun")
    ~ gain_trait("in-elizas-debt")
* [Take nothing from your jailer]
    "Oh, well done," says Eliza, quite crossly.
    ~ gain_trait("beholden-to-nobody")
- "And when a room has told you its story, do not go on browsing. That is how people find things."
The lily folds itself away. {visited("home"):"No more doors," it adds, from underground. "Especially the ones you have not tried."|"The cellar," it adds, from underground. "Behind the last rack. On no account."}
~ teach("what-you-are-not-to-do")
-> END
