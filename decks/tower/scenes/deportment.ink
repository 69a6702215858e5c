"Late," says the blackboard, and writes: FINAL EXAMINATION IN PASSING FOR HUMAN. A FAILURE WILL BE REPORTED TO NANNY. "Somebody treads on your foot. What do you say?"
* ["Sorry."]
    "Correct. Nobody knows why." The prize is on the piano.
    ~ gain_part("music-box")
* ["You are standing on my foot."]
    "True, clear, helpful, and a dead giveaway." It rings a small bell. You notice, though, that you have not moved an inch, and never need to again.
    ~ gain_boon("windhover")
    ~ summon("nanny")
* [Slip out while it is writing]
    "Truancy," it says, with approval. "Half marks."
    ~ gain_boon("tiptoe")
- -> END
