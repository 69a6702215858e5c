VAR low = 1
VAR high = 15
VAR looks = 4
VAR middle = 0

"I've hidden my sandwich," says Arm Seven. "Fifteen lockers. Open a wrong one and I'll say higher or lower. You get four goes, and four is always enough, if every go throws away half of what's left."
- (look)
~ middle = (low + high) / 2
{low == high: -> found}
{looks == 1: -> lost}
It is somewhere from {low} to {high}, and you have {looks} goes.
+ [Open locker {low}]
    ~ low++
    "Higher. And that only got rid of one."
+ {middle > low} [Open locker {middle}]
    { RANDOM(0, 1) == 0 and middle - low >= high - middle:
        ~ high = middle - 1
        "Lower!"
    - else:
        ~ low = middle + 1
        "Higher!"
    }
+ [Open locker {high}]
    ~ high--
    "Lower. You're nibbling."
- ~ looks--
-> look

=== lost ===
One go left, and {high - low + 1} lockers. "You'd only be guessing," says the arm. "Middle first, then the middle of what's left. Ask me again, I'll move it."
-> END

=== found ===
Only locker {low} is left, and there it is. Fish paste.
"Now, the Long Shelf has a thousand parcels, in order. How many goes to be sure of finding one?"
* [About five hundred]
* [About a hundred]
* [Ten]
    "Ten! Five hundred, two-fifty, and so on down. And a million's only twenty." It gives you half the sandwich, naturally.
    ~ teach("halving")
    ~ gain_trait("well-fed")
    -> END
- "Fewer. Halve a thousand, and keep halving, and count on your fingers. I'd do it for you, but I am one. Come and try again."
-> END
