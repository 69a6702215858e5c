"Hop up," says the lobster. You sit in one pan, and it sinks to the floor. He whistles. "You can leave one thing here. What's heaviest?"
* {has_trait("in-elizas-debt")} [What you owe Eliza]
    It comes out of your ear, a lead ledger the size of a domino. "She never collects, you know. She just likes having a reason to think of you."
    ~ lose_trait("in-elizas-debt")
* {has_trait("frayed")} [The part of you that is missing]
    "Holes are the worst. Weigh a ton." He snips yours off neatly, and you are solid to the fingertips.
    ~ lose_trait("frayed")
* {has_trait("woke-a-town")} [The town that you woke]
    He lifts it out with both claws. "It had a name, and you heard it. Say it now and then, and we'll call that the postage."
    ~ lose_trait("woke-a-town")
* {knows("what-you-are")} [Not being a real person]
    He puts it in the other pan, against a feather, and the feather wins. "Everyone brings that one in," he says. "The real people most of all."
* [Tristan]
    It takes three of the big weights. "I can have him off you. You'd never wonder again."
    ** [Keep him]
        "They all do." He gives you a stamp, for the excess.
        ~ give("penny-blue")
    ** [Let him go]
        You float to the ceiling. It is lovely. You wonder who you are up there, and who would know, and come down with a bump. "Grows back," says the lobster.
* ["Nothing. I'm fine."]
    The chain snaps.
- He blots the page. "Mind the step. People always misjudge it, after."
-> END
