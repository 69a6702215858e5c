A brass lily is leaning in the way, examining its leaves.
{
- has("final-demand"): "The Tower gate," says Eliza. "A knight. You can't miss him, he has been there for forty-one years."
- has("elizas-watering-can"): "I am so dry," says Eliza, "that I can hardly say 'the Garden'."
- else: "Is that my ledger, dripping down your leg? The cellar, dear."
}
* {own_coins() > 0} [Pay something on account]
    "It isn't the money," she says, counting it.
    ~ collect_debt(own_coins())
* ["I was just on my way."]
    "Were you? What an original route."
- -> END
