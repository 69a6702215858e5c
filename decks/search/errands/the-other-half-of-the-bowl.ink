INCLUDE cast.ink

{giver} shows you most of a blue bowl. There is a bridge on it, and a woman running across the bridge towards a hole.
“It was dropped at a picnic at {site}, before I was born. I have mended everything else I own, some of it twice. I want to know what she's running to.”
~ onward("", 0)
-> END

=== there ===
A great many picnics have been dropped here. After an hour you have two blue pieces, and either would fit. One has a young man on it, with his arms out. The other has a ferry, just leaving.
* [Take the young man]
    ~ onward("man", 0)
* [Take the ferry]
    ~ onward("ferry", 0)
* [Take both, and own up]
    ~ onward("both", 1)
- A dock leaf does for wrapping.
-> END

=== back ===
{ note:
- "man": {giver} sets the piece in. “Him? All that way, for him?” {He} tilts it to the light. “Well. He's got a kind face.”
- "ferry": {giver} sets the piece in, and measures the gap with a thumbnail. “She'll make it,” {he} says. “If she jumps. Go on, girl.”
- else: {giver} looks at one and then the other, and gets out a very small hinge. “There. She can decide in the mornings.”
}
~ onward("", 0)
-> END
