VAR blots = 0

QUESTION 1. You are carrying a full cup across a room, and somebody says "Careful." What do you do?
* [Take more care]
* [Spill it]
    ~ blots++
- QUESTION 2. You have waved at somebody who was waving at the person behind you. For how long will you think about this?
* [Until I die, and then in the Garden]
    ~ blots++
* [It requires no further thought]
- The puppet at the next desk is crying sawdust. He has put "yes" for everything. QUESTION 3 is worth half the marks, and there is one minute left.
* [Answer Question 3]
    It is "Describe yourself", and you do it very well.
* [Lean over and help him]
    ~ blots += 2
    You are both caught at once.
-
{
- blots >= 3:
    The Inspector tears up your paper for cheating, and hands you the certificate. "That was Question 3," he says.
    ~ give("certificate-of-personhood")
- blots == 0:
    Full marks. You are certified a first-class appliance, and given a can of oil.
    ~ give("oil-can")
- else:
    "Borderline," says the Inspector. "So is everybody. It is the usual result." You get a star for turning up.
    ~ give("gold-star")
}
-> END
