"Put your finger there a moment," says somebody behind you, and you have done it before you can think. The string draws tight. You smell peppermint.
"Don't turn round, or it'll slip. It takes places, you see. But a thing in the post isn't anywhere. So long as it's on its way to someone, it's safe."
~ teach("why-the-sea-was-posted")
A pencil writes on the label: HELD UNTIL CALLED FOR. NOT THE SAME AS IMPRISONED, THOUGH IT WILL FEEL LIKE IT.
"I wonder if it would work for a person," he says.
* ["It would hate it."]
    "Yes. I should have to make it somebody who'd get out." The pencil makes a note. "Thank you. That's a good finger. I may use it."
    ~ give("tristans-pencil")
* ["Ask it first."]
    There is a long pause. "That is the trouble with making people," he says. "There's nobody to ask until it's too late. I shall have to apologise instead. Somewhere high up, with a view."
    ~ align(1)
* [Turn round]
    A hat, going out of the door. The knot slips, one corner of the paper tears, and a very small wave runs over your foot.
    So that was you. You catch what you can in a matchbox.
    ~ give("matchbox-of-sea")
    ~ align(-1)
- -> END
