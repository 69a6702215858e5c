"Tristan," says the Postmistress. "Yes. One letter, the night he left. I cannot discuss it without proof that you are family."
{ has_trait("postage-due"):
    Her eye travels to your forehead. "And you are fourpence short." She removes the mark with one very exact bite.
    ~ lose_trait("postage-due")
}
- (proof)
* [Show her the watch]
    "'Who will be late.' You are. That will do."
* {can("uniform")} [Touch your cap]
    "Staff are family," she says. "It is why I have eaten so few."
* [Tell her about the man in the pillar box]
    "Mr Finch is second class and will be delivered when he is ready. That is gossip, not proof."
    -> proof
- She noses an envelope out from under the blotter. It is addressed to Eliza, and stamped REFUSED so many times that it is nearly black.
"Every morning we take it round, and every morning she is not at home. She is the home. She believes that it says goodbye."
~ teach("what-tristan-posted")
* ["I'll take it to her."]
    "To the lily in the Pit, and into her own hands, so to speak. She will not thank you."
    ~ give("letter-for-eliza")
* ["She has a right not to read it."]
    "She has. It is the only thing that has ever stopped me." The pike regards you for some time. "You had better be on the strength."
    ~ give("postmans-cap")
* [Steam it open]
    You are under water. She watches you work this out.
    "Deliver it," she says, showing seven hundred teeth, "to the lily in the Pit."
    ~ give("letter-for-eliza")
- -> END
