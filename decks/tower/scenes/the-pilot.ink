Under the floor lies a very small dragon, blowing into a pipe. "Nine hundred years," it says, between breaths. "If I stop. They all. Go out."
* [Take a turn at the pipe, and be scorched]
    It goes outside, looks at a cloud, and comes back a different dragon. It has grown a new skin on the way, and you may have the old one.
    ~ hurt(15)
    ~ gain_part("salamander-skin")
* [Tell it that nobody has ordered a pot in years]
    It stops. The silence goes through the Kilns like a dropped tray. "Have these," it says, unstrapping them, and leaves you to explain to the salamanders.
    ~ gain_part("dragons-bellows")
    ~ summon("salamander")
    ~ alert(30)
- -> END
