INCLUDE cast.ink

“I say the name of {site} every morning, between the pump and the bakehouse. Lately it's been coming out hollow, like a stair that isn't there. Go and see if I'm still holding anything up. Kick it, if you have to.”
~ onward("", 0)
-> END

=== there ===
From the front, {site} is perfect. You walk round it. The back has not been done. It is plain grey, with a few pencil marks.
* [Look hard at the front, and imagine the rest]
    You give it some moss, a crack, and a place where somebody has scratched a rude word. When you look again they have been there for centuries.
    ~ onward("mended", 1)
* [Kick it, as instructed]
    Your foot goes in up to the ankle, and comes out cold.
    ~ hurt(3)
    ~ onward("hollow", 0)
- -> END

=== back ===
{ note == "mended":
    {giver} tries the name, and it rings like a good plate. “That's better. There's a word in it I don't remember.”
- else:
    “The back! I've only ever seen it from the road.” {giver} is already looking for {his} boots. “Forty years, and I never thought to go round. You can't keep a thing you've only glanced at.”
}
~ onward("", 0)
-> END
