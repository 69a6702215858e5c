"Stay there, I'll come to you!" calls the storeman, from the left. "Or you come to me!" he adds, from behind.
- (grope)
* [Go towards the voice]
    So does he. You pass each other like two spoons in a drawer, and you find the edge of a shelf with your head.
    ~ hurt(3)
    -> grope
* {can("light")} [Hold up your light]
    Now the fog is a beautiful gold, and you cannot see that either.
    -> grope
* {can("music")} [Stand still and play]
    He comes in on the chorus, and then in person.
    -> met
* [Stand still, and keep saying so]
    It is very hard. Everything in you wants to help. After ten minutes a hand closes on your nose.
    -> met
* [Help yourself and feel for the door]
    You come away with an armful of something, and his voice getting fainter and still cheerful.
    ~ give("pea-souper")
    ~ align(-1)
    -> END

=== met ===
"Two years," he says, holding on. "Everybody who came in was so keen to find me." You walk him to the door, and he signs you out his own muffler and the horn.
~ give("pea-souper")
~ give("foghorn")
-> END
