"It is set for seven," says the Inspector. "It has been three in the morning here for thirty years, and now it is ten past six. If it rings they all wake, and every place that they are keeping goes out."
His lamp is trembling. "One of my passengers is dreaming it. I want them found and I want it stopped, and I do not much care how. You may keep the winder. It opens the old line, where the Temple is."
* ["Why can't you look?"]
    "I am a lamp. I would wake them. I have not seen their faces since the day that they got on."
* [Put your ear to the clock]
    Under the tick, somebody very young is humming. It is not a wicked noise.
* {has_trait("woke-a-town")} ["I've woken one already."]
    "Long Marl. I know. I have been doing the mill myself, from memory." You had thought that it looked like a ticket office.
    ~ lose_trait("woke-a-town")
- He clips you a ticket. "Look for a dream with nothing old in it."
~ give("platform-ticket")
~ advance_quest("five-more-minutes")
-> END
