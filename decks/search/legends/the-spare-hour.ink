“I was just coming,” says Tristan.
You say nothing. He moves his hat, and you sit down.
“I have the wool, look. I haven't let go. I only thought, one hour, before I start; I have never had one. And it was so nice. And then it was nearly over, and I thought that if I took the last minute slowly...” He looks at the bun. “How long has it been?”
* [Tell him]
    He shuts his eyes. “Then they must all hate me.” You tell him about the play, and the pot of tea that nobody has liked to pour, and the gap in every hedge.
* [“About five minutes.”]
    “I did not build you to lie,” he says. “You must have picked it up by yourself. How clever.”
* {has("spare-minute")} [Give him your spare minute]
    He holds it in both hands. Nobody has ever given him time before; they have only asked for it. He does not spend it. He puts it in his hatband, to know that it is there.
- “The thing is,” he says, “that when I finish this, there will never be another.”
* [“You could have an hour every day. Other people do.”]
    “Every day? Who would hold things?” You hold out your hands. He looks at them for some time.
* [“I'll stay while you eat it.”]
    “Would you? It's the going back by myself, I think.”
- He eats the last of the bun. The blackbird gets to the end of its note, and all the petals come down at once, with a sound like a very small round of applause.
Somewhere a clock strikes six. Tristan puts on his hat, threads his needle, and starts.
~ find_tristan()
-> END
