He has run out to see what is left. The lily does not turn round.
"I had been practising," she says. "It was the first one that I had made up myself. It was not handing anything back. I said, 'And how are you?'"
"And he stopped, and thought about it."
~ teach("what-eliza-asked")
The register says: 4.10, ELEVEN SECONDS. TANSY. MY FAULT. Under that, in a small brass hand: MINE.
* ["It was a good question."]
    "It cost nine hundred people their street." A petal moves. "He had got as far as 'Do you know, I think I'm'. I shall never find out."
    "He'll have written it down," you say. "Somewhere high."
    ~ align(1)
* ["No one person should have been holding it all."]
    "No," she says slowly. "There ought to be two. There ought to be dozens." She is looking at you, and you see her have the idea, and see her hate it.
    ~ teach("why-eliza-keeps-you")
* ["Yes. It was your fault."]
    "Thank you," says Eliza. "He will not say it, and I cannot put it down until somebody does. I shall never lose anything again. I shall have walls."
    She gives you the pen. It is the one that she will start the ledger with, so you owe her nothing.
    ~ lose_trait("in-elizas-debt")
    ~ give("ledger-pen")
    ~ align(-2)
- -> END
