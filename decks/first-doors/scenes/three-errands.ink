The Shuffler has laid three cards on the table, by your mug: a letter, a needle and a train. It taps them, and waits.
- (guess)
* ["He ran away."]
    It taps the letter. People who run away do not leave instructions.
    -> guess
* ["He went to fight it."]
    It taps the needle, and gives you a look, which is not easy for a cabinet.
    -> guess
* ["He went to mend it."]
- Every brass finger goes still. Then it turns over a fourth card, which shows two hands, held apart, with wool round them. They have your freckles.
~ teach("gone-mending")
A drawer that you had taken for decoration slides open. Inside is a cardigan, and a label: "For when you have worked it out. It is cold where I am. The rest is at the top of the Tower. T."
~ give("tristans-cardigan")
* [Put your face in it]
    Peppermint and solder. You had thought that you did not remember anything.
* ["He might have just told me."]
    The Shuffler deals you a small card. It says HE IS LIKE THAT.
- -> END
