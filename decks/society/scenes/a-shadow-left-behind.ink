There is a shadow sitting here with nobody on the end of it.
"I'm {outlaw_name()}'s," it says. "I was there when they did it. I had to do it too, on the wall." It pulls its knees up. "There's {bounty_price()} coins for whoever brings me in, and I'm not coming. It's all lamps, in court."
* [Grab it]
    {check("finesse", 5): You get it by the ankle and roll it up like a stair carpet. -> paid}
    It is like grabbing a shadow. You bark your knuckles on the floor, and it goes under the door.
    ~ hurt(3)
* {can("light")} [Get between it and the dark, with your light]
    It shrinks, and sharpens, and at last puts its hands up; they make a rabbit. -> paid
* ["It wasn't your fault. Come and say so."]
    {seems("rain") or seems("cello") or seems("gravel") or seems("secret"): You have the sort of voice that shadows like. It takes your hand, or the shadow of it. -> paid}
    {check("intelligence", 4): It thinks about this. "Will you stand in front of the lamp?" You say that you will. -> paid}
    "That's what they said," it whispers, and is gone into a corner.
* [Let it stay]
    "Thanks," it says. For the rest of the day you have a slight extra coolness, on the sunny side.
- -> END
= paid
{claim_bounty(): Eliza takes its statement, and counts out the price.|But the case has been closed already. The shadow goes home, dragging its feet.}
-> END
