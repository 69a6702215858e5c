// The values here are for playing this part alone; the earlier parts overwrite them.
VAR tears = 3
VAR laughs = 3
VAR gun = true

Nothing is left but you, the mantelpiece and one lamp. Nobody has ever got this far, and there is no last page.
* [Say goodnight to everything, by name]
    ~ tears += 2
    It takes a while. You leave yourself till last, and do not get to it.
* [Put out the milk bottles]
    ~ laughs += 2
    You think, and add a note: NONE TOMORROW.
* {gun} [Fire the blunderbuss]
    The house has been waiting for two hours, and goes up like a flock of pigeons. It makes no sense at all, and is completely satisfying. They let you keep it.
    ~ give("blunderbuss")
    -> END
- Blackout.
{
- tears >= 5:
    There is no applause, only a sound like a wet field. Dame Ottoline climbs on to the stage and puts her own mask into your hands.
    ~ give("tragic-mask")
- laughs >= 5:
    They are lying in the aisles. "It is a comedy," says Dame Ottoline, thunderstruck. "Of course it is. It has everybody in it."
    ~ give("comic-mask")
- else:
    "Very lifelike," says Dame Ottoline. "A bit of everything, and then it stopped. Again on Monday." You are paid the minimum.
    ~ reward(5)
}
-> END
