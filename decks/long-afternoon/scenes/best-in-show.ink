"I can't give it the cup without cutting it," says the Gardener. "It's the rule. And Mr Gudgeon's moved in, so that I shan't."
"It's not ready!" calls a voice from inside. Next to it on the trestle is the only other entry, a radish, grown by a child this morning.
"You be steward," she says. "People take it better from somebody with a pulse. Or whatever you have."
* [Cut the marrow]
    It sighs, and falls open. It is all rind and echo; there has been nothing in it for years but Mr Gudgeon. He takes the cup, blinking, and says that he might try peas. You get a piece of the wall.
    ~ give("marrow-shield")
    ~ align(-1)
* [Give the cup to the radish]
    The child eats it during the speech. "That's what they're for," says the Gardener, and slips you something from her apron.
    ~ give("runner-bean")
    ~ align(1)
* [Enter it under Cottages]
    It comes second. Mr Gudgeon is so annoyed that he comes out to see what won, and the sun falls on him, and he has a lovely time. He pays you for the advice.
    ~ reward(10)
- -> END
