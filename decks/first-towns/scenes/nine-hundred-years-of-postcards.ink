VAR read = 0

Somebody is coming with a trolley. There is time for two cards.
- (heap)
* [One from the bottom, with a picture of a pier]
    "Weather coming on in the north. Only a smudge. Have taken to saying the names of things over at night, and it seems to help. Back Tuesday. T."
* [One worn soft as cloth]
    "It is not a thing, E. I have been all round it and there is no back. It is just what is left over when I cannot think of everything. It gets bigger as I get tired. Wish you were here, but then I should think about you."
    ~ teach("what-the-maelstrom-is")
* [The top one, with a picture of a Tower]
    "Have built somewhere to keep the things I cannot say on a postcard. Ten floors. Three locks, so that nobody gets to the top without having been properly introduced to us."
    ~ teach("the-three-seals")
- ~ read++
{read < 2: -> heap}
The trolley squeaks nearer. One card has nothing on it but a blot, where he fell asleep.
* [Pocket it]
    She will count them tonight, and count again, and take to locking things.
    ~ give("blotted-postcard")
    ~ align(-1)
* [Put everything back in order]
    You square the heap. It is warm on one side, where she leans.
    ~ align(1)
- -> END
