VAR far = 0
VAR guess = 0

"The flash gets to you at once," says Miss Furlong. "The noise has to walk, and it does a kilometre in three seconds. So count the gap and divide by three. Here's one going out."
~ far = RANDOM(2, 4)
The skylight goes white. You count, and have got to {far * 3} when the wardrobe lands. "How far?"
* [Two kilometres]
    ~ guess = 2
* [Three kilometres]
    ~ guess = 3
* [Four kilometres]
    ~ guess = 4
* [{far * 3} kilometres]
- { guess != far:
    "{far * 3} seconds, and three to the kilometre. Divide, dear. Wait for the next and try again."
    -> END
}
"Just so. Now you're on a hill, with a fine big tree on it, and a cottage at the bottom. What do you do about a storm {far} kilometres off?"
* [Finish the picnic; it's miles away]
    "It can step ten kilometres sideways without noticing. If you can hear it, it can have you. Come back when you've thought."
* [Get under the tree]
    "It goes for the tree and jumps to you. I lost a good assistant that way. Come back when you've thought."
* [Go into the cottage]
    "And stay till half an hour after the last rumble. Good." She looks north, where the Maelstrom is. "That one makes no noise at all. I have been counting since June."
    ~ teach("counting-thunder")
- -> END
