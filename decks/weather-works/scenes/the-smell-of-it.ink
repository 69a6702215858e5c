"Taste that," says the oldest threader. "It's wet, it comes down, and nobody's opening their window to it. We've left something out since Tristan went. He used to put it in himself."
On her bench are three jars.
- (jars)
* [Add the salt]
    Everybody under it remembers somebody. "That's tears," she says. "That's a different department."
    ~ align(-1)
    -> jars
* [Add the sugar]
    It comes down on you in long soft ropes. "That's icing," she says.
    ~ gain_trait("sticky")
    -> jars
* [Add the dust]
- The first drop hits the boards, and every old woman in the room lifts her head. It is hot pavements, and a dry summer ending.
"Dirt!" she says. "It's not the rain that smells at all. It's what's been waiting for it." She cuts you off a length.
* [Take the stair rod]
    ~ give("stair-rod")
    It is still coming down, in your hand, very hard.
* [Stand under the mizzle instead]
    It gets into every crease, and takes away whatever it finds there.
    ~ lose_trait("sticky")
    ~ lose_trait("postage-due")
    ~ align(1)
- -> END
