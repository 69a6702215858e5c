You put your ear to the pole.
"...the stile at Long Marl, the loose step of the stile, the snail under the step, Mrs Amory's other umbrella, the smell of the shed..."
It is a pleasant voice, worn as a stair. As he says each thing, you feel it sit up somewhere and be there.
~ teach("the-long-recital")
"He does us about ten past four," says the porter. "You can set your watch. There's a slate if you've anything to add."
* [Write "Tristan"]
    It goes up the wire. The voice comes to it, and stumbles, as you would at a stair that was not there. "No need for that one," it says, and goes on. But it sounds as if it had been given a drink of water.
    ~ align(2)
* [Write your own name]
    "...{player_name()}, whoever that is, how nice..." You have never been so thoroughly in one place.
    ~ lose_trait("frayed")
    ~ give("station-slate")
* [Rub something off, to save him the trouble]
    You choose a wasps' nest. Nobody will miss it. The voice gets to the end of the line a quarter of a second early, and spends it sighing; and in your hand is a small grey hole, the shape of a nest.
    ~ give("nest-of-nothing")
    ~ align(-2)
- -> END
