The waiter runs a finger down his book. "For you we have very little. You have hardly been alive long enough to miss anything." He turns the page. "There is a birthday cake."
{life() > 1: He coughs. "And a last supper, which you left in rather a hurry."}
* [Have the cake]
    It has one candle. The icing says WELCOME, KESTREL in wobbly capitals, and it was baked for the evening when you were meant to wake. There are two forks.
    ** [Eat it all]
        It is a little salty by the end, but you finish it.
        ~ gain_trait("well-fed")
    ** [Send half back, to be kept warm]
        "Very good," says the waiter, and means it. He lets you keep the candle, and puts the table down for two, date to be confirmed. The reservation will pass for a ticket.
        ~ give("candle-end")
        ~ give("night-return")
* {life() > 1} [Have the last supper]
    Beans. The Gardener sends them up. One of them tries to leave the plate, and you pocket it.
    ~ give("runner-bean")
* [Ask what Tristan has missed]
    The waiter opens a door. The next carriage is stacked to the roof with covered plates, and so is the one after.
    "We keep them only for the living," he says. "They go cold by themselves, otherwise." You touch the nearest, and burn your finger.
    ~ teach("tristan-is-alive")
    ** [Take him a bun]
        "If you are going that way."
        ~ give("currant-bun")
    ** [Leave it all just as it is]
        The waiter straightens a fork that was straight.
- -> END
