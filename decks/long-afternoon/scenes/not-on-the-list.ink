"They heard that the Maelstrom would have the village by nightfall," says Miss Evening. "So they stopped the day. It was very clever. But there are children in there who have been overtired for eleven years."
She opens her bag. "I shan't come where I'm not wanted. But I should like them to miss me. Would you take something in?"
* [The smell of stocks and cut grass]
    You let it out by the gate. All over the field people stop, and look for a cardigan, and do not know why they are happy.
    ~ align(-1)
    ~ give("violet-shawl")
    "Keep what it was wrapped in," she says.
* [A yawn]
    It goes through the fête like a dog through a wedding. Under the cake stall, four children drop where they stand, and their mothers look at you as if you were an angel. She lets you keep the change.
    ~ give("forty-winks")
* ["They've a right to their afternoon."]
    "Yes," she says, and shuts the bag. The man on the gate has heard you, and lets you in for nothing, with a bun.
    ~ give("currant-bun")
    ~ align(2)
- Somebody sells you a raffle ticket. You do not see who.
~ give("raffle-ticket")
-> END
