VAR spent = 0
VAR left = 0
VAR other = 0
VAR right = 0

The engineer takes you behind a cart. "Nine years we've dug, and two to go. Or it's one minute's walk. The Minister says that if we walk, the nine years are wasted."
* ["He has a point."]
    "That's what it feels like. But do we get the nine years back if we dig?"
* ["They're gone either way."]
    "Say that louder."
- "They're on both sides of the scales, so they can't tip it. Cover up the past with your paw, and ask what's cheapest from here. Mind, sometimes that's carrying on. Try two of mine."
- (case)
~ spent = RANDOM(2, 9) * 10
~ left = RANDOM(2, 6) * 2
~ other = left + RANDOM(0, 1) * 6 - 3
"{The bridge to the bread bin|The ladder to the jam} has had {spent} days' work and needs {left} more. {A ferry|A hoist} would do just as well, and take {other} from scratch."
+ [Finish what was started]
    ~ right += left < other
+ [Drop it and start the other]
    ~ right += other < left
- {case < 2: -> case}
{ right == 2:
    "Both right. You never even looked at the big number." She takes off her lentil, walks to the tin, and comes back with a biscuit. There is a dreadful hush, and then a stampede.
    ~ teach("sunk-costs")
    ~ gain_trait("well-fed")
- else:
    "{right == 1:One|Neither} of those. Never mind the days gone. Days to finish, against days for the other: take the smaller. Come back and I'll find you some more."
}
-> END
