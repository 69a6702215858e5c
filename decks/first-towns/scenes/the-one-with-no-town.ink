Three sleepers are restless. You can put your head into a dream, though it is not good for either of you.
- (berths)
* [The baker, dreaming of an oven at dawn]
    Every brick is worn to his hand. He takes you for a burglar and a loaf, and you come out floury and thin.
    ~ gain_trait("frayed")
    -> berths
* [The sexton, dreaming of bells]
    They are four hundred years old, and he has muffled every one, even here. He shushes you so hard that it sticks.
    ~ align(-1)
    -> berths
* [The luggage rack, dreaming of a yellow circle with legs]
- It is the sun, drawn by somebody who has only had it described. Under it sits a child.
"I'm Pim," she says. "I was born after Long Marl. Everyone's got a place to keep but me, so I thought I'd have a morning. Is it wrong?"
* ["It would put out everybody's towns."]
    "Oh," she says. She tries to rub out the clock, but it has got too big. "I only wanted to see what colour things are."
* ["No. It's the best idea on this train."]
    The sun grows two more legs. A long way off, the ticking gets faster.
    ~ align(1)
* {can("light")} [Show her your light]
    She looks at her own hands in it, both sides. "Is it like that all over?" You say that it is, on a good day. She gives you her crayon.
    ~ give("yellow-crayon")
- "You'll have to do it," she says. "I can't reach."
~ advance_quest("five-more-minutes")
-> END
