His stool is pushed back and his cup is unwashed. On the bench lie the pieces of a watch with nine hands, not yet made. In your pocket, the same watch has gone very quiet.
- (bench)
* [Pocket the spare hand]
    There is always one left over.
    ~ gain_part("second-hand")
* [Wash his cup]
    Under it is his ring, where he always left it. The warden has been looking for that for years.
    ~ gain_part("wardens-signet")
* {knows("the-seventh-hand")} [Sit down at the bench]
    "Somebody has to," says the watch. "I have never liked to mention it. It is a life's work, and you would not see the top."
    ** ["Not this time."]
        "No. Well, one of you does."
        -> bench
    ** [Make the watch, and end the climb]
        ~ end_climb("back-in-five-minutes")
- -> END
