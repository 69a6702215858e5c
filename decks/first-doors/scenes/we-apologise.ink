"We apologise," says the loudspeaker, "for the late running of the night. We apologise for the loss of Upper Tansy, Long Marl and the coast. We apologise to {player_name()}, for the draught."
* ["It isn't your fault."]
    There is a crackle. "We apologise," it says, "for the delay in replying."
* ["I should think so too."]
    "Thank you," it says. "Most people just look at their shoes."
* [Ask when the train leaves]
    "The train has always left. Passengers for the Engine should go at least three doors from Home. We apologise for the walk."
- "Somebody has to be sorry, you see. The Maelstrom isn't."
* [Offer to take over for five minutes]
    {player_name()} climbs the post and apologises to the whole platform for the rain, the past, and Mondays. The loudspeaker spends its break humming.
    Afterwards a slot prints out a staff ticket.
    ~ give("night-return")
* [Ask for it in writing]
    It comes out of a slot, on lovely paper. "We have left the offence blank," says the loudspeaker. "You look as though you will think of one."
    ~ give("official-apology")
* {has("official-apology") or has_trait("talk-of-the-market")} [Announce, loudly, that it is forgiven]
    {player_name()} has the voice for it. For the first time in years the platform is silent, and then the slot gives up everything that it has.
    ~ give("night-return")
    ~ give("official-apology")
- -> END
