The lily has the ledger open and a pen in its stamens. "Well?" says Eliza. "Who did he say goodbye to?"
"Nobody," you say, and give her the fine day, the piano and the sherry. She takes them down in a small steady hand, as far as the flowerpot.
"In the shade?" she says. "He remembered that I scorch."
The pen goes on. "That is five hours. Where was he at eleven?"
* ["Under a bed. He was frightened."]
    It is some time before the lily moves. "I would have come and been frightened with him," she says. "I am very good at it. The stupid man."
    She writes it in, and blots it, and the page adds up.
    ~ gain_trait("told-her-everything")
* ["He asked somebody not to say."]
    "Then he asked somebody for something," says Eliza. "Good heavens. The class must have done him good."
    She writes: Sundries.
    ~ gain_trait("keeps-a-confidence")
* ["Looking for his gloves."]
    "He had no gloves," says Eliza. "Thank you. That was nicely meant, and I shall put it down."
    ~ gain_trait("keeps-a-confidence")
    ~ align(1)
- She rules a line. "So he was not saying goodbye. He was making plans for afterwards. It does not follow that there will be one, you know."
"No," you say.
"No. Tell that to my seal, and it will let you by. And do try not to be killed. I understand that you have a chair."
~ teach("where-he-was")
~ advance_quest("the-missing-evening")
-> END
