INCLUDE cast.ink

“We do a play every year, The Going of Tristan, and {other} comes over from {other_town} to be Tristan. There's one line. {Other_he} puts on a hat and says, 'I shall be five minutes.' Well, {other_he} said it at the dress rehearsal and walked off, and was last seen making for {site}.”
~ onward("", 0)
-> END

=== there ===
{other} is sitting in the lee of {site}, in the hat. “I got into the part,” {other_he} says. “Everybody wanting something, and all looking at you. And then the door's just there. I never understood before that he meant it about the five minutes.”
* [“You could play him coming back.”]
    “That isn't in it.” {Other_he} turns the hat round. “It could be in it.”
    ~ onward("back", 1)
* [“Go home. I'll wear the hat.”]
    It fits you horribly well.
    ~ onward("you", 0)
- -> END

=== back ===
{ note == "back":
    “A second act!” says {giver}. “What does he say?” You tell {him} that he says, 'Sorry I'm late.' {He} has to go and stand behind the scenery for a bit.
- else:
    You go on that night. When you say the line, a child in the front row shouts, “Don't!” {giver} says that it is the best notice they have ever had.
}
~ onward("", 0)
-> END
