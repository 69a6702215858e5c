A window in the glass is marked APOLOGIES INWARD. The clerk is you, in sleeve protectors.
"Three parts," it says, licking a pencil. "Part one. What happened?"
* ["Mistakes were made."]
    "By whom? There's a box." It waits. The box is quite small, and exactly your shape. -> rejected
* ["{last_wrong() != "":I {last_wrong()}|I made this a worse place to be}."]
    The pencil moves. "Short. Good. Part two."
* ["People took things the wrong way."]
    "That's their form," says the clerk. "They haven't come in." -> rejected
- (second)
* ["I'm sorry if anyone was upset."]
    It lifts the "if" out with tweezers, and drops it in a full bucket. "Try it without."
    -> second
* ["I'm sorry, but I was provoked."]
    "Everything before the 'but' falls off in the post." -> rejected
* ["I'm sorry."]
    "That's the one. It always looks undressed at first. Part three: what now?"
- * ["Now they have to forgive me."]
    "They don't, you know. It isn't a slot machine." -> rejected
* ["Now I don't do it again."]
    The stamp comes down. It says RECEIVED, which is not the same as ACCEPTED, but is all that this window does.
    ~ atone()
    -> END
= rejected
The shutter comes down, gently. A card on it says PLEASE TRY AGAIN, WE MEAN IT.
-> END
