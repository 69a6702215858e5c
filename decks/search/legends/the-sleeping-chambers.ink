“Not past the line, please,” says Tristan. “I am perfectly fine. It is only that whatever I touch forgets what it is. That was a cat.” It is a sort of cushion now, and seems contented.
- (line)
* [“Does it hurt?”]
    “I expect so. I keep forgetting.”
    -> line
* [“Why didn't you send for anyone?”]
    “They would have come.”
    -> line
* {knows("what-the-freckles-are")} [Step over, and show him your arm]
    “Those are the places I lost,” he says. You tell him that they have been kept, and taken for walks. He puts one grey finger on Tansy, and Tansy does not go anywhere. It has been forgotten once already, and is immune.
* [Step over the line]
    “No, don't, you'll lose everything you...” You take his hand. The grey comes up your wrist, looking for a past to eat, and finds that you woke in a pit with none. It mills about, and starves.
- The colour goes down his arm like tea into a sugar lump, as far as the thumb. There it stops.
“I made you with no memory,” he says slowly. “I thought it was the one thing I had got wrong.”
He will have to stay until the thumb clears, and that may be an age or two. He asks whether there is anything that he can do for you, from a shelf.
* [“Rub out the line.”]
    He does it with his sleeve. Overhead, ten thousand people turn over and begin a better dream.
* [“Sleep. I'll hold the needle.”]
    He is gone before you have finished saying it. You do eleven stitches, rather large. They are there to this day; it is a range of hills.
- ~ find_tristan()
-> END
