One of the grazing things lifts its head and comes over. It is the size of a haystack, and has your walk.
It is the thought that he made you for a job, and that if you had not been needed he would not have bothered.
* ["Shoo."]
    It doubles in size, and looks hopeful.
* [Look at it properly]
    It is mostly wool. Underneath, it has quite thin legs.
- It leans on you. It has been following you since the Pit, and is very tired.
* [Let it lie down, and sleep against it]
    You have never slept before. It is like being put away in the right drawer. When you wake it is the size of a cat, and there is something in the corners of your eyes.
    ~ lose_trait("frayed")
    ~ give("forty-winks")
* {can("cut")} [Shear it]
    It comes off in one piece and makes an excellent coat. What is left skips away, and is only the thought that you would like to be liked.
    ~ give("worry-fleece")
* {knows("what-the-freckles-are")} ["A year, on the freckles."]
    It thinks about that. Nobody spends a year on the freckles of a tool. It goes quietly to pieces, like a dandelion, and leaves you its coat and its sleep.
    ~ give("worry-fleece")
    ~ give("forty-winks")
    ~ align(1)
- -> END
