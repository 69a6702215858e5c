VAR rounds = 0
"You started it," says your reflection.
On a cushion between you, under a glass dome, is the Last Word. It is small and brown, like something from the back of a drawer.
- (again)
+ {rounds < 4} ["{&I did not|You did|That's not what I said|Oh, grow up}."]
    ~ rounds++
    "{&Did|No, you did|It's what you meant|You grow up}," it says, at exactly the same time. {rounds == 2: {daemon_name()} has gone to sit somewhere else.}{rounds == 4: You are both hoarse. There is dust on the dome.}
    -> again
* [Snatch the Last Word]
    You get it! So does your reflection. You stand there, each with the Last Word, in an empty room. It tastes of pennies, and by morning it is back under the dome.
    -> END
* [Let them have it]
    You shut your mouth. It is like putting down shopping.
    Your reflection lifts the dome, takes out the Last Word, and turns it over. "Is that all it is?" it says; and then, since that was the last word, has to go and lie down.
    ~ atone()
    -> END
