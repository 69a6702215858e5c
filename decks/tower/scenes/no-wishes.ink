The sign says NO WISHES. Under it is a frog with a ledger, and a well so full of pennies that it has a crust. "One each," he says, not moving his lips. "And if anybody asks, you fell in."
* [Wish to be stronger]
    "Original," says the frog.
    ~ gain_boon("elbow-grease")
* [Wish to be forgotten]
    "Who said that?" says the frog.
    ~ alert(-60)
    ~ gain_part("forged-memo")
* [Wish for more wishes]
    "There's always one." He stamps the ledger twice, takes off his spectacles, and fills his cheeks with pennies.
    ~ gain_boon("beginners-luck")
    ~ gain_boon("light-fingers")
    ~ summon("wishing-frog")
    ~ alert(25)
- -> END
