You drape the ledger over the warm pipe and turn the pages as they steam. Here is your own, with the ink still soft.
* [Dry it, and read nothing]
    It takes all evening. A dormouse collects it, and shakes your finger.
    ~ forgive_debt(MAX(15, debt_owed() / 2))
* [Smudge your total with a thumb]
    { check("finesse", 6):
        It comes out as a much smaller number, and a sort of cloud.
        ~ forgive_debt(MAX(25, debt_owed() * 2 / 3))
    - else:
        The figures crawl out from under your thumb and go back to their places. One of them bites. You are paid for the drying, less the thumb.
        ~ forgive_debt(8)
    }
* {not knows("tristans-account")} [Turn to page one]
    TRISTAN, it says. One penny, slipped into his coat the night he left. No interest has ever been charged. Under REPAYABLE she has put "in person".
    The page was wet before it went in the fountain.
    ~ teach("tristans-account")
    ~ forgive_debt(10)
- ~ take("wet-ledger")
-> END
