INCLUDE cast.ink

“Forty geese, for {other} in {other_town}. Go by {site}, where there's grazing. They'll follow whoever seems surest, so try to have that be you.”
~ onward("", 0)
-> END

=== road ===
At {site} you count them, and there are forty-one. The extra one is grey, and has no shadow, and is not quite sure how many legs to use. It has come out of the Maelstrom and is trying very hard to be a goose.
* [Chase it off]
    It goes a little way, and stands there, getting fainter.
    ~ onward("forty", 0)
* [Call it Gerald, and count it in]
    At the sound of the name it settles on two legs. By the next milestone it has a shadow, and has bitten you.
    ~ align(1)
    ~ onward("gerald", 1)
- -> END

=== arrive ===
{ note == "gerald":
    “Forty-one?” says {other}. “I've had them arrive short. What's that one?” You say that it is a goose. It looks at you with a gratitude that no real goose has ever felt.
- else:
    “Forty,” says {other}. “All correct. Why do you keep looking back up the road?”
}
~ onward("", 0)
-> END
