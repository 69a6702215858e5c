The glass is steamed where his face was, but you can hear.
"Take nine. Eliza, I have calculated that." "Take twenty. Eliza, you will laugh." "Take thirty-three. I am so tired, and I have made somebody to take over, and I find that I cannot do that to them either. So I am going to try mending it instead."
A long gap.
"Take forty. If I tell her, she will ask me to stay. She has never asked me for anything. I should do it."
~ teach("why-he-did-not-say-goodbye")
"I shan't be long," he says, trying it. "Shan't be long. Yes."
* [Keep take thirty-three]
    It peels off the glass like a transfer. It is heavy for its size, and it is about you; you put it where it will do most good, over the heart.
    ~ give("take-thirty-three")
* [Wipe the mirror, so that she will never hear them]
    It squeaks. He would thank you, and she would not. Behind the steam there is only somebody with freckles, keeping things from people for their own good.
    ~ align(-2)
    ~ teach("why-eliza-keeps-you")
* [Write "COWARD" in the steam, and then "Come home"]
    Both run. You feel a great deal better.
    ~ lose_trait("frayed")
    ~ align(1)
- -> END
