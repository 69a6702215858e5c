"Weather's too much of something," says Nan Isobar. "Too much wet, too much air. That thing's not enough of anything. I've told them and told them."
She straightens the rope.
"He came here first, you know. 'Gone to see about the weather.' Asked if I could spare a few hands, just to think about the coast for an hour while he had a sit down. And it was the Friday before a bank holiday."
~ teach("what-the-maelstrom-is")
* ["You said no."]
    "I said, put it in writing." She gets out a docket, soft with folding. "He did."
* ["You weren't to know."]
    "I'm a forecaster," she says.
- "I want it not to be my fault. Failing that, I want something to do."
* ["Give every hand one village to think about."]
    By the hooter, four hundred people are muttering as they work. Far to the north a lane that was going grey thinks again. She gives you her own oilskin.
    ~ give("forewomans-oilskin")
    ~ align(2)
* ["Give me the docket. Nobody need know."]
    She looks ten years younger, and not so nice. She has a fitter go round to your Shuffler, with no paperwork.
    ~ find_slot("bay-thirteen")
    ~ align(-2)
- -> END
