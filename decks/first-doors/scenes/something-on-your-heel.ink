Something has come through the door behind you, stuck to your heel. It is a grey tangle, about the size of a cat, and it is unpicking the hem of your shadow.
"That's a bit of the Maelstrom," says {daemon_name()}. "Only a crumb. You could take it."
* [Kick it off, and put up your fists]
    It rolls away, gathers itself, and comes back for the rest.
* [Let it have a mouthful, and watch how it is done]
    It goes for whatever you have stopped thinking about. You think hard about your feet, and it lets go, offended, and squares up to you.
    ~ gain_trait("frayed")
    ~ teach("how-to-hold-a-storm")
* {can("light")} [Hold a light to it]
    It hates to be looked at. It drops your shadow, which comes back to you warm, and turns to face the light.
    ~ align(1)
    ~ heal(100)
- ~ summon("ravelling")
~ teach("how-fights-go")
-> END
