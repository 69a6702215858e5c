You pace it out. H, E, R, O. "Take one fresh hero," says the recipe, "and remove the boots."
The way to the giant lies beyond this page, and she is said to follow a recipe to the letter. The ink is still soft.
* [Kick the O in at the waist, to make a B]
    { check("strength", 4) or has_trait("well-fed"):
        It buckles nicely. "Take one fresh herb." It will be a dull pie, and you will not be in it.
        ~ gain_trait("off-the-menu")
        -> END
    }
    It springs back and knocks you into the method.
    -> other
* [Look for another way]
    -> other

=== other ===
There is a spare N in "onion", which has two. And the H is only stuck on with gravy.
* [Drag the N over to the end]
    "Take one fresh heron, and an onio."
    {daemon_name() == "Halcyon": Halcyon says that she has never been so insulted, and that they will have to catch her first.|{daemon_name()} thinks that this is hard on herons, but they can at least fly.}
    ~ gain_trait("off-the-menu")
* {can("write") or can("cut")} [Turn the H into a Z]
    "Take one fresh zero." It is the easiest pie that she will ever make. In tidying up you find a good deal of butter.
    ~ gain_trait("off-the-menu")
    ~ give("pat-of-butter")
* [Leave it. You are hardly a hero]
    That is just what a hero would say, and you have an uneasy feeling that she knows it.
- -> END
