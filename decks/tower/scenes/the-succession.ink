Two queens are sitting on one hive, with their backs to each other. "One of us has to go," says the old one. "I have the experience." "I have the honey," says the young one. Ten thousand bees look at you.
* [Offer the old queen a place on your staff]
    "Abroad," she says. "Yes. One has always meant to."
    ~ befriend("queen-bee")
* [Crown the young one]
    She pays in wax, applied hot by ten thousand very small trowels. It sets like horn.
    ~ gain_boon("thick-skin")
    ~ gain_part("pot-of-glue")
* [Rob the hive while they argue, and be stung]
    It unites them wonderfully. But they have been keeping a sunflower in there, and you get out with it.
    ~ hurt(14)
    ~ gain_part("sunflower")
- -> END
