"Do have it," say forty people, with hatred.
* [Have it]
    There is a gasp. It is rather dry. Then the whole tent breaks out in happy whispers: they will have you to talk about for years, and somebody has gone to cut another cake.
    ~ gain_trait("well-fed")
    ~ align(-1)
* [Cut it in half, and take half]
    So does the vicar, with what is left. So does the next. By the fortieth it can only be seen in a good light, and there is still a last piece. They give you the knife, to stop you helping.
    ~ give("cake-knife")
* ["One of you cuts it in two. Another chooses first."]
    The two who want it most are on their feet before they know it. You have never seen anything cut so exactly. Both are satisfied, which has not happened here before, and you are presented with the cosy.
    ~ give("prize-tea-cosy")
    ~ align(1)
- -> END
