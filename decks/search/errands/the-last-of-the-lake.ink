INCLUDE cast.ink

“When the Maelstrom took our lake I was down there with a bucket, so this is it now. This is the lake. It wants somewhere with a hollow, and {other} has one in {other_town}. You can rest at {site}. Mind the pike.”
~ onward("", 0)
-> END

=== road ===
You set it down by {site}. A very small mist is rising off it. A boy comes along the road, grey with dust, leading a donkey that has plainly not drunk since yesterday.
* [Let the donkey drink]
    It has the whole north shore and the boathouse. The boy thanks you as if it had been only water.
    ~ align(1)
    ~ onward("less", 0)
* [Explain that it is a lake]
    He takes off his cap to it, and you point him to the well at {town}.
    ~ onward("whole", 1)
- -> END

=== arrive ===
{other} empties it into the hollow, and you both step back rather quickly. By evening it is half a mile across{note == "less":, and shaped as if something had taken a bite out of it. It is known ever after as Donkey Water|, with an island, and a man in a boat who wants to know what day it is}.
~ onward("", 0)
-> END
