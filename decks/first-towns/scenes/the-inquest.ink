The whole town has turned out. Alderman Nibb catches your sleeve.
"I was the youngest," he says, very low. "I know what you've found. Not one child has gone near a trap in twenty years, because nobody wants to be a fool. Make him a hero and they'll queue up. I want you to lie."
Mrs Gerald is in the front row, with her face not made yet.
* [Read the note to everybody]
    You could hear a pin drop, and one does, and is rolled away. Then they cheer until the laths shake. She stands very straight, and gives you his sword.
    At the back, three small mice are already playing Gerald. The Alderman goes off to organise a fence.
    ~ gain_trait("told-the-truth-about-gerald")
    ~ give("geralds-hatpin")
    ~ align(2)
* [Say "Greed", and slip her the note afterwards]
    The town goes home satisfied. She reads it behind the statue.
    "The fool," she says, in quite a new voice, and next day she tells the infants so herself, with her eyes shining. She has the waistcoat let out for you.
    ~ gain_trait("kept-gerald-a-fool")
    ~ give("good-waistcoat")
    ~ align(-2)
* ["The Alderman has something to tell you."]
    { check("intelligence", 5) or has_trait("friend-of-mice"):
        He opens his mouth to carry it forward, and out comes the truth: what it is to be six, and to have somebody die of your dare. It is far more off-putting than the statue. The children hold hands all the way home.
        ~ gain_trait("told-the-truth-about-gerald")
        ~ gain_trait("friend-of-mice")
        ~ give("geralds-hatpin")
    - else:
        He moves that it be carried forward, and it is. But she has seen his face, and can add. She asks him to tea, which is worse than anything that you could have done.
        ~ gain_trait("kept-gerald-a-fool")
    }
- She takes the key from round her neck. "And we've gnawed you another slot in that cabinet," she says. "It was no trouble. We were in there anyway."
~ find_slot("wainscot")
~ advance_quest("the-truth-about-gerald")
-> END
