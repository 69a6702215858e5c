VAR lucky = false
VAR wins = 0
VAR games = 0
VAR buckets = 0

"Coconut under one," says Mrs Oddment. "You pick. Then I lift an empty one of the other two. I always do, and I know where it is. Then you stick or swap."
~ lucky = RANDOM(1, 3) == 1
You pick the left. She lifts the middle: nothing.
* [Stick]
    {lucky: The coconut! "That's the worst thing that could have happened to your education," she says.|Nothing. "They all stick," she says.}
* [Swap]
    {lucky: Nothing. "Right choice, wrong day," she says.|The coconut. "Who told you?" she says.}
- "Two buckets, so they think it's evens. But your first pick's wrong two times in three, and whenever it's wrong, I've just shown you where to go. Watch my nephew. He always swaps."
- (play)
~ games++
~ wins += RANDOM(1, 3) > 1
{games < 300: -> play}
He plays three hundred games, very fast, and wins {wins}.
~ buckets = RANDOM(5, 12)
"Now say there's {buckets} buckets. You pick one, and I lift every other but one, all empty, knowing. How often does swapping win?"
* ["Half the time."]
* ["Once in {buckets}."]
* ["{buckets - 1} times in {buckets}."]
    "Whenever you were wrong to start with. Now go away, you're bad for trade."
    ~ teach("always-swap")
    -> END
- "How often was your first pick wrong? That's how often. Have another go, love, I've all day."
-> END
