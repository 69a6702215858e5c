The aisle is a foot wide, between forty thousand teacups. At the far end, on a cushion, is a plate made of looking-glass.
* [Take what is by the door, and leave]
    It is the box where they keep things for mending breakages, and for causing them.
    ~ gain_part("solder-kit")
    ~ gain_part("thunderclap-in-a-tin")
* [Edge down the aisle sideways]
    {RANDOM(1, 2) == 1:
        One cup turns right round on its hook, and thinks better of it.
    - else:
        You are all the way back when you let your breath out. It goes on for eleven minutes.
        ~ alert(50)
    }
    ~ gain_part("looking-glass-plate")
* [Go down it like a bull]
    You have never been so happy. A shepherdess climbs out of the wreckage, rolling up her sleeves.
    ~ gain_part("looking-glass-plate")
    ~ gain_boon("on-a-roll")
    ~ summon("china-shepherdess")
    ~ alert(30)
- -> END
