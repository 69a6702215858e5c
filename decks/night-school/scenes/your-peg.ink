One peg has a small hawk over it, and a blazer on it. The elbows have been worn through by your elbows.
Next to it stands a shop dummy who came alive at ten past five. She has no clothes and no face, and is trying to look as if she were waiting for somebody.
* [Put on the blazer]
    It is like being agreed with. There is a badge in the pocket. The dummy studies the ceiling.
    ~ give("school-blazer")
    ~ give("house-badge")
* [Put it on her]
    She does up the buttons wrong, by herself. Then she unpins the badge and gives it to you, and it is the first thing that she has ever decided.
    ~ give("house-badge")
    ~ align(2)
* {can("write")} [Draw her a face]
    You ask what sort. She does not know, so you do one that is about to find out. She is so pleased that she does not want the blazer, and goes in to Geography as she is.
    ~ give("school-blazer")
    ~ give("house-badge")
    ~ align(1)
- -> END
