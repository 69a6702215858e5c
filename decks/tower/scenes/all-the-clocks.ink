Three hundred clocks stand at one second to twelve, and have done since he left. You can feel them leaning. One lever would let them go, and another would let them down gently.
* [Let them down]
    Three hundred springs sigh. So much quiet comes out that it runs down the stairs and gets into the warden's sums.
    ~ alert(-80)
    ~ gain_part("jar-of-borrowed-time")
* [Let them strike, and wake whatever wakes]
    It is noon in nine timelines. The cuckoo comes out so hard that it brings its gun with it, and the tallest clock steps away from the wall.
    ~ gain_part("cuckoo-gun")
    ~ gain_boon("grand-entrance")
    ~ summon("grandfather")
    ~ alert(30)
- -> END
