A steamer trunk is hopping slowly across the floor. The label says CONTENTS: 1 TEMPER (LOST), 1 SET GOOD PLATE. DO NOT OPEN, I MEAN IT.
* [Sit on it until it calms down]
    It takes a while, and you hear all about the parking space. The whole floor is quieter afterwards, and the trunk coughs up a little something.
    ~ alert(-25)
    ~ gain_part("jack-in-the-box")
* [Open it, and take what comes]
    The plate is very good. The temper has been in there with it for years.
    ~ gain_part("nested-breastplate")
    ~ summon("lost-temper")
- -> END
