“Ah, good,” says Tristan, not looking round. “Left, please.”
You stand on his left. From here you can see the Maelstrom's face. It is long and thin and very tired, and it is wearing his hat.
“Yes, I know,” he says. “I try not to dwell on it.”
- (bout)
* [“How long can you keep this up?”]
    “Exactly as long as it can. That is rather the difficulty.”
    -> bout
* [Fight beside him]
    {fight("whatsit"): You take off a piece the size of a barn, and it turns out to be a barn. It drops through the hem, back into the world.|It throws you across a heap of lost umbrellas.} The thing hits back precisely as hard as it was hit.
    -> bout
* {knows("what-the-maelstrom-is")} [“It gets bigger as you get tired. You wrote that.”]
    “I write a great many things.” But the point of the needle wavers, and so does the other one.
* [Take the needle out of his hand]
    He is too surprised to hold on. He stands with his arm out, defenceless; and so does it.
- “If I sit down,” says Tristan, “it will...”
He sits down. With a noise like a whole coast sighing, the Maelstrom sits down too. They both take off their hats and wipe their foreheads.
“It won't last,” he says. “One of us will think of something.” But it is the first rest that either has had, and there is time to carry one thing home.
* [The hill called Margaret]
    You push her under the hem, sheep and all. A long way off, a hoarse voice says, “Thirty-two,” and then says it again.
* [A message for Eliza]
    He thinks for eleven seconds. “Tell her: not very well, but better for being asked.”
- ~ find_tristan()
-> END
