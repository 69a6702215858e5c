"Hush," says Eliza. "I have been here since take one. I am in all the lilies; he forgets."
"He will come and tell me that he shan't be long. And I have only to say 'Stay', and he will, and he will go on until he breaks. I have been working up to that word for nine hundred years. Hear me my line, please. It is 'Mind how you go.'"
~ teach("what-eliza-heard")
* [Give her the cue: "I shan't be long."]
    "St," says Eliza. You give it again. It takes thirty tries, and the last is so light and cross and ordinary that nobody would ever know.
    "There," she says. "I shall not be able to do that twice. Whoever is next will have to climb out."
    ~ align(2)
    ~ give("sharp-petal")
* ["Say 'Stay'. You're allowed to want things."]
    "Stay," she says, very quietly, to the curtain. Down on the stage he lifts his head, and waits, and decides that it was the pipes.
    "Thank you. I wanted to hear how it came out." A petal falls. "Now give me the cue."
    ~ align(-2)
    ~ give("sharp-petal")
* {knows("what-elizas-letter-said")} ["He'll write. It won't say goodbye."]
    "Then I shall not open it," she says, "and it will go on not saying so." But she gets the line first time.
    ~ lose_trait("in-elizas-debt")
    ~ lose_trait("frayed")
- -> END
