Perkin shows you the new cast list. At the bottom it says: A PASSER-BY ... HIMSELF.
"I've never done him," he says. "I've nothing to go on. I came here at six to stand in for a cushion. I want somebody to find out what I'm like, by Thursday, and I'll give them the only real key in town. It opens the first night."
* ["What do you like for breakfast?"]
    "As whom?"
* ["Just be natural."]
    He does you. It is extremely good, and you had not known about the thing with your neck.
* ["Can't you get an understudy?"]
    "I asked," he says. "It's me."
- He gives you a penny for expenses. "I lodge round the back of the bank. Everybody does."
~ give("stage-penny")
~ advance_quest("a-part-for-perkin")
-> END
