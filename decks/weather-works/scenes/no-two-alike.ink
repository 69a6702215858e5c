Mr Hexley shuts the door, and lays two drawings side by side. They are the same.
"That one fell on a sheep, four hundred years ago. This one I did on Tuesday. I didn't copy. I just came round to it again, because it's the best. If I report it they'll melt it. You've an honest face. Is a thing spoilt by there having been another?"
* ["I hope not. I'm number {life()} at least."]
    He looks at you through his glass, for some time. "No," he says. "It's landed somewhere different." He lets it go from the window, and gives you the stencil.
    ~ give("six-pointed-stencil")
* ["A rule's a rule. Change one arm."]
    He adds a tiny spur. It is now unique, and not quite so good. "Thank you," he says dully. "There's a reward for catching errors."
    ~ reward(10)
    ~ align(-1)
* ["Do a whole blizzard of it."]
    His mittens tremble. That night it snows one perfect flake, eleven billion times, and nobody notices but a sheep. He is a new man, and insists that you have the mittens.
    ~ give("draughtsmans-mittens")
    ~ align(1)
- -> END
