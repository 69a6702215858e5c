INCLUDE cast.ink

“This is Aunt Vi. She spends half the year with me and half with {other} in {other_town}, and it has been half a year since Monday. She likes to stop at {site}. Don't let her tell you she can't walk, and don't play her at cards.”
A very small old woman takes your arm like a handcuff.
~ onward("", 0)
-> END

=== road ===
At {site} Aunt Vi sits down. “I was proposed to here,” she says. “Three worlds ago. It was a beach then. They think I like the rest, but I'm checking that I still remember what he said.”
* [“What did he say?”]
    “He said, 'You'll do.'” She shuts her eyes. “Yes. Still there. Now you've got it as well, so that's a spare.”
    ~ onward("spare", 1)
* [Suggest a hand of cards]
    You lose your socks, on paper, and the next four Tuesdays.
    ~ onward("cards", 0)
- -> END

=== arrive ===
“Is it that time already?” says {other}, who has had the bed aired for a week.
{note == "spare": “This one'll do,” says Aunt Vi, patting you. {other} stares. She has never said that about anybody.|“This one owes me four Tuesdays,” says Aunt Vi. “We all do,” says {other}.}
~ onward("", 0)
-> END
