A lily comes up between the steps. She has had it put in specially.
"Three," says Eliza. "I counted them as you went by. He said that I should know when you were ready, because I should hate it." Every lamp on the steps is burning white. "Well. I do."
{knows("what-eliza-asked"): She gathers herself. "And how are you?" she says, and you can hear what it costs.|"Have you a handkerchief?"}
* ["I'll come back."]
    "People say that. It is a very nice thing to say." A parcel comes up out of the lily, tied with far too much string.
    ~ align(1)
* {knows("gone-mending")} ["He needs somebody to hold the wool."]
    "He might have asked me," she says. "No. I should never have let go of it." A parcel comes up out of the lily, tied with far too much string.
    ~ lose_trait("in-elizas-debt")
* ["Ask me to stay."]
    "Mind how you go," says Eliza. It is perfect. She throws a parcel at you.
    ~ gain_trait("beholden-to-nobody")
- ~ give("packed-lunch")
-> END
