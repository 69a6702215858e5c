You say your name, and three red cards swim out of the crowd. Each says SORRY WE MISSED YOU, with a reason ticked. Only one is yours; the others belong to other Kestrels, and will sting.
- (cards)
* ["Addressee was being eaten by a goose."]
    You get the whole afternoon, in the first person. It takes a corner of you with it when it goes.
    ~ gain_trait("frayed")
    -> cards
* ["Addressee was not finished yet."]
    It lies down in your hand. The postman has added: "Knocked. Gentleman said come back when the freckles were dry."
* ["Addressee had gone up the Tower."]
    For a moment you are very high up, with three keyholes behind you and somebody saying "Oh, it's you." Then it is another Kestrel's again, and you miss it badly.
    ~ teach("the-three-seals")
    ~ align(-1)
    -> cards
- The other cards hang there. Nobody is coming for them.
* [Sign for them all]
    It is your signature, after all. They go out like sparks, each with a small sigh, and leave the string that they were tied with.
    ~ give("ball-of-string")
* [Leave them, in case]
    You stand them on the ledge by the door, where a person in a hurry would look. The room is a shade less quiet.
    ~ align(1)
- Yours says: COLLECT FROM THE LONG SHELF. ASK FOR HER WORSHIP.
~ advance_quest("to-be-called-for")
-> END
