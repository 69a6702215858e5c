"Finch," says the man in the bed. "I put a letter in here thirty years ago, thought better of it, and reached in after it. Then I reached a bit further."
He has it still. It is addressed to a Miss Amory, on the night train.
* ["What does it say?"]
    "It asks her something. So long as she hasn't had it, you see, she hasn't said no. I've been very happy, in a way."
* ["Doesn't anyone empty this box?"]
    "Twice a day. I hide behind the catalogues."
- He turns the envelope over. Its corners have worn quite round.
* ["She may be waiting for it."]
    This has plainly never occurred to him. He goes white, then red, like a man being franked.
    "Take it. Quick, before I'm myself again."
    ~ give("late-letter")
* [Snatch it]
    { check("finesse", 5):
        "Oh, thank you," he cries, fighting you feebly. "Give it back! Compartment Nine! You brute!"
        ~ give("late-letter")
    - else:
        He has had thirty years' practice at not letting go. You come away with the stamp.
        ~ give("penny-blue")
    }
* ["You're right. Why risk it?"]
    "That's what I say," he says, and looks wretched. He gives you the stamp off it, to be on the safe side.
    ~ give("penny-blue")
- "If you see the Postmistress," he adds, "I'm a circular."
-> END
