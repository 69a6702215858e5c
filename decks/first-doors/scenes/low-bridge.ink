VAR state = "alive"

One star is hanging lower than the rest, a little way up the train. Beyond it, small and black and getting larger, is the mouth of a tunnel. It has no headroom at all.
* [Lie down flat]
    -> flat
* {can("shelter")} [Lie down, and hook the star with your umbrella]
    It comes off the sky like a ripe plum.
    -> caught
* [Run for the star]
- You get under it. It is a few inches too high, and the tunnel is now the size of a barn. There is time for one jump, if it works.
* [Jump, and be hit by a hill if you fumble]
    {has_trait("sticky"): It sticks to your hand before you have even closed it. -> caught}
    {can("grip"): Miss Amory's gloves have waited thirty years to get hold of something. -> caught}
    {check("finesse", 5): Your fingers close, and you are flat on the roof before you know that you have them. -> caught}
    You get it at the second grab, and turn round to show {daemon_name()}.
    { teach("the-watch-slips"):
        The watch gives a tick that you feel in your teeth, and you are in the night next door, where you missed altogether and fell on your face. The hill goes over.
        ~ hurt(10)
        -> END
    }
    ~ state = "death"
    -> END
* [Drop]
    -> flat

=== flat ===
The tunnel goes over like a lid. Somebody has chalked along its roof, a letter every ten yards: WISE CHOICE. T.
-> END

=== caught ===
{ give("pocket-star"):
    You go through the tunnel on your back, with light coming out between your fingers.
- else:
    It is a paper one. Seven Kestrels have been here before you, and the last had the decency to hang something up.
}
-> END
