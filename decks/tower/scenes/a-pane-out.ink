One pane is missing, and real wind is coming in. Outside, a small brown hawk is standing on it. The tomatoes are shivering, and a thermostat is drawing breath to tell the warden.
* [Glaze the gap, for the tomatoes]
    The thermostat lets its breath go, and puts in a good word for you instead. A thistle shakes something into your hand.
    ~ alert(-30)
    ~ gain_part("tuft-of-thistledown")
* [Lean out and watch the hawk, and let it tell]
    She hangs there, and hangs there, and then folds up and arrives. Your shoulders have understood it before you have. All over the floor, bells are going.
    ~ gain_boon("stoop")
    ~ alert(35)
- -> END
