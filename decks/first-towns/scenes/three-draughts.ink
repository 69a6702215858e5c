VAR flame = 2

A bead of blue steps on to your finger. Round the altar is written: NOT BRIGHT. NOT OUT. It is twelve paces to the door, and there are three draughts.
The first comes from under the floor, and says that you are only a machine. The flame is steady.
* ["I am a marvel!"]
    ~ flame++
* ["Yes, and my feet hurt."]
* ["I suppose so."]
    ~ flame--
- {how()} The second comes down the flue. {has_trait("kept-gerald-a-fool"):It says that you let a brave mouse be laughed at.|It says that somebody will get hurt because of something that you said.}
* ["Nothing I do comes right."]
    ~ flame--
* ["I was right, and I'd do it again!"]
    ~ flame++
* ["That may be. I had to choose."]
- {how()} The third is hardly a breath. It says that he is not coming back.
* ["Then I'll go and see."]
* ["He is, he is, he is!"]
    ~ flame++
* [Say nothing]
    ~ flame--
-
{
- flame > 2:
    You reach the door with a torch for a hand. It is very fine, and by the time that it has burned down to a bead it has had some of your outline.
    ~ gain_trait("frayed")
    ~ align(2)
- flame < 2:
    At the door there is nothing on your finger but a smell. You stand there. Then something behind your ribs goes tick, tick, whump, and lends it a light. You will be a little colder for that.
    ~ lose_trait("well-fed")
    ~ align(-2)
- else:
    You reach the door with exactly what you started with. It is the hardest thing that anybody has done in here for years, and the burners all light, softly, like hats coming off.
    ~ lose_trait("frayed")
    ~ gain_trait("well-fed")
}
~ advance_quest("carrying-the-flame")
-> END

=== function how() ===
{
- flame > 2: ~ return "The flame is up to your elbow, and yellow."
- flame < 2: ~ return "The flame has shrunk to a pinhead."
- else: ~ return "The flame is small and blue."
}
