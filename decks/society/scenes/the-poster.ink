A poster has been put up here, and is trying to look the other way. WANTED, it says: {outlaw_name()}, for murder. {bounty_price()} coins, at their own expense.
Everyone who goes through a door leaves a moment of themselves in it. Serve the poster on that, and Eliza counts it as an arrest. But there are three doors, and you will get one go.
The first has been slammed. The second has been left ajar. The third has been shut very, very quietly, and its handle wiped.
* [The slammed door]
    You catch a moment of somebody who was late for lunch. They are not a murderer, though they are coming round to it. -> cold
* [The door left ajar]
    You catch a moment of a cat. -> cold
* [The door with the clean handle]
    There: a shoulder, a turned-up collar, a glance behind. You slap the poster on it, and it goes still.
    {claim_bounty(): A brass lily coughs up the money.|But somebody has been here first. The paste is still wet.}
    -> END
* [Leave them to their conscience]
    The poster sags with relief.
    -> END
= cold
Behind you, the third door finishes closing.
-> END
