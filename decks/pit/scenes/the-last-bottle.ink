VAR state = "alive"

On the bottom rack, one bottle is turning round by itself. The label says: MAELSTROM, A SAMPLE. WILL KILL YOU. NOT A FIGURE OF SPEECH. T.
The cork has worked halfway out. The bottles on either side have no labels, no wine and, when you look closely, no bottles.
* [Push the cork back in]
    { check("strength", 5) or has_trait("well-fed"):
        You lean until it squeaks home. The storm sulks.
        -> safe
    }
    Your thumb slips, and a thread of grey licks out. You get the cork in, but your shadow is now missing an elbow.
    ~ gain_trait("frayed")
    -> safe
* {can("tie")} [Tie the cork down]
    Twice round the neck and once over the top. It is the knot Tristan would have used; your fingers tell you so.
    -> safe
* [Pull the cork out]
    -> pull
* [Back away]
    You leave it turning. It is somebody else's problem, though that may well be you.
    -> END

=== pull ===
{daemon_name()} gets between you and the bottle. "It says it will kill you. It is the only label down here with no adjectives."
* [Pull it anyway, and die finding out]
    It makes no noise. Your boots go, then the idea of boots.
    You notice that it takes last whatever you are thinking about, and that if you had only kept saying your name, er. Your name.
    ~ teach("how-to-hold-a-storm")
    ~ state = "death"
    -> END
* {knows("how-to-hold-a-storm")} [Pull it, saying your own name]
    "{player_name()}," you say. "{player_name()}, {player_name()}." It goes round you three times, looking for a loose end, and creeps back into the bottle. You have never felt so thoroughly hemmed.
    ~ lose_trait("frayed")
    -> safe
* [Think better of it]
    You tap the cork in with one finger and count your other fingers.
    -> END

=== safe ===
* [Take the bottle with you]
    { give("bottled-storm"):
        It turns slowly in your pocket, like something getting comfortable.
    - else:
        Your hand closes on air. Another Kestrel has the bottle; this is only the place where it keeps having been.
    }
* [Put it back]
    "Thank you," says Eliza, from inside a barrel. "I can't reach that shelf." A candle rolls out to your feet{has_trait("in-elizas-debt"):, and you hear her cross something out}.
    ~ give("candle-end")
    ~ lose_trait("in-elizas-debt")
- -> END
