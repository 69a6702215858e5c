VAR state = "alive"

"Thirty-one," says the surveyor. "It was thirty-two at lunch. Quick, you've got young eyes: the one with the thorn tree. Is it going?"
It is. The hill is turning grey at the edges, like a word you have looked at too long.
* ["What can we do?"]
* ["What's it called?"]
- "Margaret. I named them all after aunts. It can't take a thing while somebody's saying its name, that's all Tristan ever did, only he could say everything at once. And my voice is going."
~ teach("how-to-hold-a-storm")
* [Climb on the wall and shout]
    "MARGARET!" The hill sharpens. The Maelstrom, which had not noticed you, does. Your fingertips begin to go grey.
    ** [Keep shouting]
        You shout until the storm loses interest. The hill stands there, green as ever, with no idea.
        "Thirty-one," says the surveyor, and can't see to write it. You can see the notebook through your hand.
        ~ gain_trait("frayed")
        { give("surveyors-boots"):
            She makes you take her boots. "I'm not going anywhere."
        - else:
            She has given all her boots away, so she gives you her supper.
            ~ give("currant-bun")
        }
        -> END
    ** [Get down]
        -> gone
* [Look hard, so as to remember it]
    -> gone

=== gone ===
The thorn tree goes last. Then the hills on either side are next to each other, and always were.
"Thirty," says the surveyor. "Was it ever more?" But you have it all, down to the sheep.
~ teach("the-hill-called-margaret")
-> wind

=== wind ===
The wind is getting up, and blowing back towards the Labyrinth.
* {can("shelter")} [Open your umbrella]
    Your feet leave the heather. You pass over the Garden, where someone tall checks her watch, and come down through an awning.
    ~ state = "goto:the-market"
* [Pick some heather while there is some]
    ~ give("heather-sprig")
    Behind you she has begun again. "Agnes. Beryl. Big Joan."
* [Leave her to it]
    "Agnes," she says, hoarsely. "Beryl. Big Joan."
- -> END
