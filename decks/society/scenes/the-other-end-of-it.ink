Your reflection has got a chair, and it has got you a smaller one.
{last_words() != "": "{last_words()}" it says, in your voice, with your face.|It says nothing at all, at you, in just the way that you do.} It is quite different from in front.
"Now you be the person it landed on," it says. "How was that?"
* ["It was only a joke."]
    "Oh, good," it says, and does it again. And again. It does not get funnier, and your reflection has all day.
    ** ["All right. Stop. It isn't nice."] -> owned
    ** [Sit it out]
        You both stay until the lamps go down. Nobody wins. The chair will be there next time.
        -> END
* ["I didn't know that I sounded like that."] -> owned
* ["Some of them deserved it."]
    "Some," it agrees. "I wasn't asking about them. I was asking about the one at the back, who heard it too and went home."
    ** [Think about the one at the back] -> owned
    ** ["That's their lookout."]
        "Then so is this," says your reflection, and takes both chairs.
        -> END
= owned
"No," it says. "Well. Nobody gets to hear it, from inside." It swaps chairs with you.
~ atone()
-> END
