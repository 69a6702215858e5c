There is a note under your mug, with a ring on it from every time you have not yet read it.
"Gone to see about the weather. Had to post something, borrow something and catch a train. Follow when ready. T."
"P.S. The watch only works in the Tower. Try it in your sleep first, where nothing can hurt you."
~ teach("tristans-note")
~ teach("how-to-dream")
The Shuffler stops riffling and fans three cards at you, face down, hopefully.
* [Take the damp one]
    A post office, with fish in it. Tiny writing round the edge says that the Postmistress sees nobody who has not been Inside the Pillar Box, and that a stamp draws you to her.
* [Take the one with jam on it]
    A kitchen table, seen from below, like a cathedral. Tiny writing round the edge says that the cat is not asleep, and that she cannot abide a lullaby without joining in.
* [Take the one that is gently rocking]
    A train at night, with every blind down. Tiny writing round the edge says that the engine lies three doors or more from Home, and that any ticket is better than none.
- It plucks the card back and buries it in the pack, and shows you in dumb show that each suit has a town in it, for those who see enough of the rooms. One brass finger is sticking, and it tries to hide this behind the others.
* {can("oil")} [Oil the finger]
    It flexes, and does a waterfall shuffle out of pure joy. Then it produces a bean from behind your ear. "For getting Home in a hurry," says the card it is stuck to.
    ~ give("runner-bean")
* [Work the finger loose by hand]
    { check("finesse", 5):
        There is a whistle jammed in the joint. The Shuffler insists that you keep it.
        ~ give("penny-whistle")
    - else:
        It nips you, is mortified, and deals you a small card that says SORRY.
    }
* [Pretend not to notice]
    It is grateful. It tidies your collar, and turns you gently to face the doors.
- -> END
