"...nine hundred and six, two, three, nine hundred and seven, two, three, I would give anything, two, three, for five minutes outside, two, three, nine hundred and ten..."
* [Take over the count]
    She is gone like a hare. Nine hundred and eleven, two, three. Nine hundred and twelve, two, three. A stagehand leans in and asks if you have seen forty-seven chairs, or it might be seventy-four. He goes away. Two, three. She is back, with wet hair and a bag of chips. "Where are we?"
    ** ["Nine hundred and forty-seven."]
        -> lost
    ** ["Nine hundred and thirteen."]
        "Two, three," she says, and kisses you on the rest. She has a spare.
        ~ give("triangle")
    ** ["Nine hundred and seventy-four."]
        -> lost
* ["What happens when you play it?"]
    "That's the end, two, three. Of everything, two, three. It's a lovely note."
    ** [Say "Twelve, ninety, six, a thousand and one"]
        -> lost
    ** [Tiptoe away]
        It seems a pity that anybody should be so good at it.
        ~ align(1)
- -> END

=== lost ===
Her lips stop. She turns back a page, and another.
"I shall have to go from the top," she says. The world has been put off by nineteen years, and she will never forgive you. She throws her chips.
~ gain_trait("well-fed")
~ align(-1)
-> END
