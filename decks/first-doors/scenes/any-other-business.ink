"Item one," says the Chairmouse. "It was resolved, eleven generations ago, that a bell be put on the cat. Item two: by whom. Item two is carried forward."
Four hundred mice notice you at once.
* ["Point of order: I'm not a mouse."]
    "Then you have no conflict of interest." Applause.
* ["What do you know about Tristan?"]
    "The gentleman went up to see Herself. You get to her by way of the Recipe Book, and I should read it closely if I were you. Now, item two."
- The bell is carried in on a cushion.
* [Volunteer]
    There is a horrified hush. Nobody has any idea what comes after item two.
    "She's on the Hearthrug," whispers the secretary. "She can't resist a tune, or a bit of food. Don't try creeping, not without slippers."
    ~ give("cats-bell")
* [Ask for payment in advance]
    { check("intelligence", 5):
        It goes to a subcommittee, which is so thrilled to be asked that it votes you the entire cheese reserve.
        ~ give("perilous-cheese")
    - else:
        You are voted the thanks of the meeting, in advance.
    }
    "The Hearthrug," says the Chairmouse. "Take a tune or a snack."
    ~ give("cats-bell")
* [Move that it be carried forward]
    Passed, with deep relief. You are made an honorary vice-president, and given the regalia.
    { not give("shirt-button-shield"):
        The regalia turn out to be on loan to another vice-president.
    }
- -> END
