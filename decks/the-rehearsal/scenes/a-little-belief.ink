Three of them move their coats. "We used to do all that," says one, nodding down at the world. "One each: a river, a hearth. Then that clever boy said that he could manage the lot, and we were so tired."
"You couldn't believe in one of us, could you? It needn't be much."
* [The god of finding that there is one more step]
    You have always suspected him. He fills out like a sail, and says that you will find there is one more of something at Home.
    ~ find_slot("the-gods")
* [The goddess of the other side of the pillow]
    It is no effort at all. She lays a cool hand on your neck, and goes off down the stairs to see about nine thousand people who are awake.
    ~ heal(100)
    ~ give("forty-winks")
* [The god of hitting it to make it work]
    He weeps, and thumps you, and several things that you had thought were your character clear up. He gives you his sceptre.
    ~ lose_trait("frayed")
    ~ give("holy-mallet")
* {knows("the-long-recital")} ["He can't manage. Take a river each."]
    There is a silence. Then, all along the row, old people begin feeling under the seats for their shoes. Far down, a voice that has not paused for years skips eleven rivers, and finds them still there.
    ~ align(4)
    ~ give("holy-mallet")
- -> END
