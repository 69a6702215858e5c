"Kestrel," says Dr Quire. "I have had you eleven times, and you always leave before the photograph." She opens a file.
{has_trait("picked-last"): "I have a letter here from a hatstand. It is the first that it has written."}
"I had your maker, too. He came alive in a cupboard of sums, with nobody about. You may have a prize, or you may read his report. Not both: I want you to practise not having things."
* [Take the prize]
    It is a mortarboard, with real mortar. "For knowing when you might be wrong," she says. "Wear it in fights."
    ~ give("mortarboard")
* [Read the report]
    "Tristan is a gifted boy who does everybody's work for them. He must learn to put his hand up. When asked what he would do if a thing were too heavy, he said, 'Not mention it.'"
    "He put it up in the end," she says. "You are the hand."
    ~ teach("gone-mending")
    ~ align(1)
* {knows("halving") and knows("sunk-costs") and knows("the-memory-walk")} ["I have passed five subjects. Both, please."]
    "Arguing from evidence," she says. "Oh, I shall miss you." The report says that he must learn to put his hand up, and that in the end he built one.
    ~ give("mortarboard")
    ~ teach("gone-mending")
- -> END
