VAR right = 0

The shoal forms itself into a large, anxious face and holds out the first envelope.
"To the one who has a bed and never sleeps, and a mouth and never answers."
* [Send it to Eliza]
    It is back at once, marked I ALWAYS ANSWER.
* [Send it to the river]
    Flash, and gone.
    ~ right++
* [Send it to the Gardener]
    It comes back with earth on it.
- "To the house with no door, where the lodger breaks the wall to leave."
* [Send it to the egg]
    Flash. A long way off, something cheeps.
    ~ right++
* [Send it to the Tower]
    It comes back unopened, as everything does.
* [Send it to the cellar]
    The herring consider this a near thing, but bring it back.
- "To the one who is always expected, and has changed its name by the time it comes."
* [Send it to Tristan]
    The whole shoal sinks a foot. They have a room full of those.
* [Send it to the night train]
    It is returned with an apology.
* [Send it to tomorrow]
    They put it in the tray for the morning, and look at you with awe.
    ~ right++
-
{
- right == 3:
    Ten thousand herring salute. You are sworn in on the spot, with cap and knife.
    ~ give("postmans-cap")
    ~ give("paper-knife")
- right == 2:
    Two out of three. They give you a knife, so that you can open the other and find out.
    ~ give("paper-knife")
- else:
    The face looks at you kindly, and you are filed under Miscellaneous. It takes a while to climb down.
}
-> END
