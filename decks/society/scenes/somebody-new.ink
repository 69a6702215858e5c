In this pane it is the first morning. Somebody has just woken in the Pit, with no memory and their coat on inside out. They have your face, from before you had done anything with it.
"Excuse me," they say. "Is this... do you know how any of this works?"
{seems("quick"): They are looking slightly down at you, and still seem to think that you are enormous.|They are looking at you as though you were the management.}
* [Tell them to work it out, as you had to]
    They nod, and say sorry, and go and stand by a wall. You remember that wall.
    ** [Go after them] -> kind
    ** [Leave them to it]
        By evening they have got a look that you know from shaving, or from spoons. The pane starts again.
        -> END
* [Send them the wrong way, for a laugh]
    They thank you twice. You listen to their footsteps being grateful all the way down the wrong passage. It goes on for much longer than the laugh does.
    -> END
* [Tell them about their coat] -> kind
= kind
You turn the coat the right way out. There is time to tell them one thing.
* ["Talk to everybody. They know things."]
* ["Dying isn't the end. It's just a garden."]
* ["The others are as lost as you are. Go gently."]
- "Oh," they say. "Thanks. I thought that everyone here would be horrible." They go off a little taller, and you find that you remember somebody saying it to you.
~ atone()
-> END
