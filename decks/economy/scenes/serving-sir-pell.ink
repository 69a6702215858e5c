Sir Pell reads the demand at arm's length. It is for the hire of one camp stool, by the day, for forty-one years.
"I said I'd only be a minute," he says. "I suppose I had better give it back." He starts trying to get up.
* [Take the stool]
    He stands where it was, with his knees a little bent. A lily swallows the stool and is back with another before you have turned round. "Same terms," it tells him.
    ~ forgive_debt(MAX(15, debt_owed() / 2))
* [Tell Eliza that he was out]
    "Out," says the nearest lily, looking straight at him.
    "Quite out," says Sir Pell.
    "What a pity," says Eliza. "Well, I can only pay for the walk." When she has gone he gives you his lunch.
    ~ forgive_debt(MAX(10, debt_owed() / 3))
    ~ give("currant-bun")
- ~ take("final-demand")
-> END
