Somebody has put a fist through a pane, and the floor is all splinters. It was not you. For once it really was not. There is a broom, and round the corner you can hear the next arrival coming, barefoot.
* ["That's not my mess."]
    It is perfectly true. It is still true when you hear them find it.
    -> END
* [Shout a warning, and leave it at that]
    "Thanks," they call, and stop where they are. They are still there an hour later. A warning is not a floor.
    ** [Pick up the broom] -> sweep
    ** [You have done your bit] -> END
* [Pick up the broom] -> sweep
= sweep
Each splinter has a bit of somebody's bad day in it. {last_wrong() != "": In one of them you have just {last_wrong()}, so perhaps a little of it was yours.|One or two look familiar.} It takes ages. When it is done there is a nice clear space on the wall, just right for a notice.
* [Put up "SWEPT BY {player_name()}"]
    It is a handsome notice. You step back to admire it, and it falls off, and takes another pane with it.
    -> END
* [Put the broom back]
    Somebody walks through, thinking about something else, and never knows that there was anything to thank you for.
    ~ atone()
    -> END
