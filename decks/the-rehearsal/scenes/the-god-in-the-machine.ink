"Is it my cue?" says the god. He has a cardboard thunderbolt and a rug. "I come down and say 'Cease', and it's all all right. I do think that they might have sent somebody. People are counting on me."
The pulley is six feet out, over nothing.
* {can("oil")} [Squirt it from here]
    -> freed
* {can("tie") or can("grip")} [Make yourself fast, and lean out]
    -> freed
* [Jump for it, though the fall would half kill you]
    {check("finesse", 5): -> freed}
    You go down through a forest, a palace and the moon, and land in the middle of a love scene. "Again," says a voice.
    ~ hurt(20)
    -> END
* ["Does it work, when you say 'Cease'?"]
    "I've never had to find out," he says, and looks at the pulley, and you see that there is a folded programme stuffed in it. "You won't say anything? It does them good to know that I'm up here."
    He gives you the rug, for your silence.
    ~ give("gods-rug")
    ~ align(-1)
    -> END

=== freed ===
He sinks out of sight, rather pale. You hear him say "Cease." You hear it make no difference.
Then somebody says, "Well, we'd better do it ourselves," and there is a noise of people getting up. The thunderbolt is sent back on the rope, with a note: "Such a relief. Am helping with the chairs."
~ give("cardboard-thunderbolt")
~ align(1)
-> END
