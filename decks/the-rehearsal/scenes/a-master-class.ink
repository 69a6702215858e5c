"Show us yours," says a queen with an asp in her knitting.
{life() > 1: You show them how it really went. "No, dear," she says. "Nobody would believe that."|You say that you have not done it yet. "Then you've no bad habits."}
* [Stagger, make a speech, revive, and make another]
    { check("stamina", 5):
        It lasts a quarter of an hour, and takes in both staircases. A murdered duke asks for your autograph, and gives you the tool of his trade.
        ~ give("breakaway-bottle")
    - else:
        You run out of breath on "Tell my", and hit your head on a real pillar. They think that that bit was good.
        ~ hurt(6)
    }
* [Look slightly puzzled, and sit down]
    Nobody speaks. "Oh, that's horrid," says the queen. "That's just how it is." She gives you her red handkerchief. "Pull that out and lie still, and most things will lose interest."
    ~ give("red-handkerchief")
    ~ align(-1)
* ["I'd rather learn the getting up."]
    They look at one another. Nobody has ever asked. It is all in the knees, it turns out, and in remembering that there is a matinée.
    ~ heal(100)
    ~ lose_trait("frayed")
- -> END
