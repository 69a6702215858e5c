"I don't complain," says the sun. "They're nice people. It's only that I've had my arm up for eleven years, and there's a place on the other side of the world where I left somebody about to have breakfast."
"I want one minute. You're bright enough to pass, from a distance."
* [Take its place]
    You are handed something like a hot tray, and then you can see everybody: every parting, every bald patch, every child behind every tent. You had not known that it was done by being so fond of them.
    { check("stamina", 5) or has_trait("well-fed"):
        It comes back smelling of toast, and breaks you off a piece.
    - else:
        You wobble, and there is a short eclipse. It comes back just in time, puts you out, and breaks you off a piece anyway.
        ~ hurt(10)
    }
    ~ give("sunbeam")
* {can("pry")} [Ease the nail, just a little]
    Nine minutes to four. All over the field, things that were about to happen do: a sneeze, a kiss, the top scoop of an ice. Then it catches again. You keep the nail.
    ~ give("noon-nail")
    ~ align(-3)
* [Lie down in it instead]
    "That's all right," says the sun. "That's what I'm for."
    ~ heal(100)
- -> END
