He has gone to wash his hands. "Step nine thousand and four," the lily is saying to herself. "'Attach courage (B) to doubt (C).' He has done it the other way round."
One arm sticks out from the towel. Beside it lies an atlas of places that are gone, and a fine brush. He has been copying the towns across, dot for dot.
~ teach("what-the-freckles-are")
You look at your own wrist. You have always been fond of Long Marl.
There is time to do one thing.
* [Put in the screw that is left over]
    It goes behind the ear. At once something in you that has always buzzed stops buzzing.
    ~ lose_trait("frayed")
    ~ gain_trait("left-over-screw")
* {knows("the-hill-called-margaret")} [Add a freckle for Margaret]
    It is years too early, but you know where she goes. On your own arm, a dot that you had taken for a smut turns out to have a thorn tree. You keep the brush.
    ~ give("freckle-brush")
    ~ align(1)
* [Lift the towel]
    It has no expression yet. It looks like somebody about to be asked a question.
    "Don't," says the lily. "If I see the face I shall want to keep it." But she has seen.
    ~ align(-1)
    ~ teach("why-eliza-keeps-you")
* [Tuck the arm back in]
    It is cold, so you hold it for a bit first. You have always had one warm hand, and wondered.
    ~ align(2)
- -> END
