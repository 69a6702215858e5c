"He got the cheese," says Mrs Gerald. "People forget that. He got it, he brought it home, we had it on toast. And on the Thursday, when it was set again, he put on his good waistcoat and went back."
She looks up at the statue. "They say it was greed. I want to know, and no mouse will go under that thing to look. I've a key your Tristan left with us, that opens the old days. I shan't give it you out of kindness. I shall give it you for this."
* ["I'll find out."]
    "Yes," she says. "That's what I'm afraid of." She presses the bus fare on you.
* ["What if it was greed?"]
    "Then I can be cross, and get on. It's not knowing what face to make."
* {has_trait("friend-of-mice")} ["For you, ma'am, anything."]
    "I heard what you did. You'll take some dinner first." It is an entire pea.
    ~ gain_trait("well-fed")
- ~ give("bottle-top-sovereign")
~ advance_quest("the-truth-about-gerald")
-> END
