A dormouse is standing on your foot, under a ledger that drips.
"It's my first day," she says. "I'm to get {debt_owed()} out of you or not come back. And I've dropped the book in the fountain."
Her whiskers are going.
* {own_coins() > 0} [Give her what you have]
    "Oh! It works!" she says, and runs off to tell her mother.
    ~ collect_debt(own_coins())
* ["Give me the book."]
    "There's a warm pipe in the cellar. It'd count as work, I could put it against your account. Only don't read it."
    ~ give("wet-ledger")
* [Step over her]
    She says that she quite understands. She says it so bravely that you are back within the minute, asking where to dry the thing.
    "The cellar," she says, and ticks a box headed TECHNIQUE 4.
    ~ give("wet-ledger")
- -> END
