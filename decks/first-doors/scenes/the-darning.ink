VAR state = "alive"

A pair of spectacles comes down, each lens like a pond. "Now what are you?" says the giant.
{ has_trait("off-the-menu"):
    "You look like a hero. I'd have had a use for you once, but it turns out I'd been misreading the book."
    -> talk
}
"Only I've the pastry all rolled, and I'm short of one hero. You wouldn't be a hero?"
* ["I am."]
    "You're sure, dear? It's for a pie. You'd be baked."
    ** ["I cannot tell a lie."]
        "That's how you know they're fresh," she says, and takes off your boots.
        { teach("the-watch-slips"):
            Under the crust, the watch gives a tick that you feel in your teeth. You are in the evening next door, where she has run out of lard, and is putting your boots back on.
            -> talk
        }
        It is a very good pie.
        ~ state = "death"
        -> END
    ** ["On reflection, I'm more of a bystander."]
        "Oh, they're all gristle."
* {can("uniform")} ["I'm the post."]
    "So you are. Nothing for me? There never is."
* {has_trait("friend-of-mice")} ["Ask the mice."]
    Four hundred small voices swear that you are a coward and have never done a thing for anybody. It is the nicest thing that they could think of.
* ["I ran away from a goose once."]
    "Well, that's only sense," she says, but she puts down the rolling pin.
- -> talk

=== talk ===
"You've a look of that Tristan. He had my darning needle off me, and all my grey wool. Asked how you mend a hole when there's nothing left to sew to."
~ teach("what-tristan-borrowed")
* ["What did you tell him?"]
* ["Did he say when he'd bring it back?"]
    "Tuesday. He didn't say which. But I told him how."
- "You start well back, where it's sound, and you get somebody to hold the other end." She looks at her sock. "And here's me with no needle."
* [Be the needle]
    She ties the wool round your waist. Over, under, over, under, for an hour, through a smell like a warm sheep. It is a beautiful darn.
    "You'll want this, if you're taking it up," she says, and drops her thimble over you.
    ~ give("giants-thimble")
* {has("cats-whisker")} [Give her the cat's whisker to sew with]
    ~ take("cats-whisker")
    "Well, I never. Just the thing." She pays you with her thimble, and a crumb of cheese that you can barely lift.
    ~ give("giants-thimble")
    ~ give("perilous-cheese")
* {can("flower")} [Give her your heather, to be going on with]
    ~ take("heather-sprig")
    She cannot see it, but she can smell it. "That's outdoors," she says, and rocks for a bit. Then she feeds you until you creak.
    ~ gain_trait("well-fed")
* [Promise to remind him]
    "Do, dear. And tell him to wear a vest."
- -> END
