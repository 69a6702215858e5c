Under the trap there is just room to lie on your back, with the spring ticking an inch above your nose. Nobody has dusted.
- (clues)
* [Look at the footprints]
    One set of large ones, walking, not running. And behind the near corner, six sets of very small ones, in a row, and a chalk line such as you might toe for a dare.
    -> clues
* [Look at what is caught in the staple]
    A good waistcoat, folded, with the watch on top. People do not fold things when they expect to be quick.
    -> clues
* [Look at the catch]
    The tooth marks are on the catch. There are none anywhere near the cheese.
    -> clues
* {clues > 1} [Say what happened]
- (theory)
* ["He wanted more cheese."]
    You reach up to show how, and the spring takes the end off your shadow. No: he never touched the cheese.
    ~ gain_trait("frayed")
    -> theory
* ["He sprang it on purpose, before the children could try."]
* ["He was pushed."]
    You wriggle round to look for a second mouse, and lie in something that was once jam. There was nobody behind him.
    ~ gain_trait("sticky")
    -> theory
- They had all heard how quick he was. They were going to be Gerald, one after another, youngest first.
In the waistcoat is a note. "My fault for showing off. Let them think I was a fool, Min, it's the only thing that will put them off it."
~ advance_quest("the-truth-about-gerald")
-> END
