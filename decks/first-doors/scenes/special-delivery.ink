The lily in the pool sees what you are carrying, and shuts.
"I am out," says Eliza.
* ["Then I'll wait."]
    You sit down on the edge. The stars go round a bit. One petal lifts.
* {knows("tristan-is-alive")} ["Nothing is growing up his cane."]
    "You asked her? I have never dared to ask her." One petal lifts.
* {knows("why-eliza-keeps-you")} ["Why do you feel that you are out?"]
    "Oh, that is low," says Eliza, and opens, out of professional respect.
- "I have no thumbs. You will have to do it. If it is goodbye, say that it is a bill."
~ take("letter-for-eliza")
It says: "This is not goodbye, so you may as well open it. Let Kestrel go when Kestrel is ready. You will know, because you will hate it."
~ teach("what-elizas-letter-said")
* [Read her all of it]
    Every lantern in the Pit burns up white, and sinks again.
    "Insufferable man," says Eliza. "I do not hate it yet. I merely dislike it very much." A bean rattles out of the lily. "That is for running Home. It is not a present, and I have burnt the ledger."
    ~ give("runner-bean")
    ~ lose_trait("in-elizas-debt")
    ~ gain_trait("beholden-to-nobody")
* [Read her only the first sentence]
    "Not goodbye," she says. "Again, please." You read it eleven times. She sends up a bun, and does not ask why your thumb is over the rest.
    ~ give("currant-bun")
* ["It's a bill."]
    "Ah," says Eliza, very steadily. "Yes. I thought that it would be." The lanterns start to go out, one at a time.
    You cannot stand it, and read her the truth. It is some while before she speaks. "That," she says, "is going in the ledger."
    ~ gain_trait("in-elizas-debt")
- -> END
