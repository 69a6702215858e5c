You stand between the bells with the hammer drawn back beside you. Below, four hundred people in pyjamas are looking up. Pim has the winder in both hands, and is being good.
* [Stop the clock]
    You pull out the winder. The hands slide back to three, and the town lets out its breath. Pim says that it's all right, she didn't really think so.
    The Inspector gives you his spare coat, and cannot look at her.
    ~ gain_trait("stopped-the-clock")
    ~ give("inspectors-overcoat")
    ~ align(-2)
* [Wrap yourself round the hammer, so that only she will hear]
    It rings. It rings through your teeth and your name and the backs of your knees, and comes out as one small ting.
    Pim vanishes. Up in the Quiet Carriage somebody lifts the corner of a blind, and it is only the edge of a grey dawn over a goods yard, and she says, "Oh, it's BLUE."
    ~ gain_trait("frayed")
    ~ gain_trait("pims-friend")
    ~ align(2)
* ["Pim, dream somewhere that hasn't happened yet."]
    { check("intelligence", 5) or has("yellow-crayon"):
        She frowns. The clock softens, and sprouts a door, and is a lighthouse in a town that nobody has ever lost. It is always seven there. Several old people go and stand at the end of the street, to feel it on their faces.
        ~ gain_trait("pims-friend")
        ~ give("jar-of-morning")
    - else:
        She tries, but she has nothing to make it out of. You give her your own best day, and it is just enough for one street. You are not sure now what it was that you used to like.
        ~ gain_trait("pims-friend")
        ~ lose_trait("well-fed")
        ~ gain_trait("frayed")
    }
- The winder is yours. "I have also coupled another carriage to your Shuffler," says the Inspector. "It was within my powers."
~ find_slot("little-nodding")
~ advance_quest("five-more-minutes")
-> END
