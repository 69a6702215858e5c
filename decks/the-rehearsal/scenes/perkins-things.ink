He has a hammock, slung between two braces. Everything in it has somebody else's name inked in the collar. You have time to go into one thing properly.
* [The diary]
    It is the leading man's. Perkin has been keeping it for him, and is better at it. You learn nothing, but there is a week's wages marking the place.
    ~ reward(8)
    ~ align(-1)
* [The woman in the next hammock]
    "Him? Never notice him. Except that blessed noise. Three notes, through his teeth, when he's doing up his boots. He doesn't know he does it. It's not out of anything."
    She does it for you. It is a dreadful little tune, and quite new.
    ~ gain_trait("knows-perkins-tune")
* [The cushion]
    His first part. On the underside somebody has sewn a name tape, with long, fierce stitches: PERKIN. HE IS SHY BUT WILL COME OUT IF YOU WAIT.
    ~ give("perkins-cushion")
- A boy goes by, calling the half hour.
~ advance_quest("a-part-for-perkin")
-> END
