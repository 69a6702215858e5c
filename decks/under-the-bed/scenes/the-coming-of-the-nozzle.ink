"You have been Outside," says the prophet, who is mostly hair. "Tell them. Is there a Nozzle?"
Hundreds of soft grey faces turn to you. It is Friday night. You happen to know that Saturday is when people do under the beds.
* ["There is no Nozzle."]
    They carry you round the warren in triumph, and the prophet is made to apologise. It is the happiest night that they ever have. They crown you with their greatest treasure.
    ~ give("lost-tiara")
    ~ align(-2)
* ["There is. Get behind the leg of the bed."]
    { check("intelligence", 4) or has_trait("talk-of-the-market"):
        They go, grumbling, with their furniture. In the morning the sky howls, and passes by. The prophet, who has nothing left to be right about, gives you his mantle.
        ~ give("mantle-of-fluff")
    - else:
        About half of them go. Afterwards, that half start a religion about you, and you have to leave.
    }
    ~ align(1)
* ["There is, and it's warm in the bag, and everyone's there."]
    You have no idea whether it is true. The prophet looks at you hard. "Is that what they tell you," he says, "about yours?"
    He gives you his mantle anyway.
    ~ give("mantle-of-fluff")
- -> END
