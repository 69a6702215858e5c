VAR state = "alive"

"I am asleep," says the cat, "so you may come as close as you like."
{ not has("cats-bell"):
    -> chat
}
You have the bell behind your back. It goes ting. "That," says the cat, "is a dream that I am having."
* {can("music")} [Play the lullaby]
    Her ear turns. She holds out for two lines; then she shuts her eyes, puts up her chin and sings, appallingly. You could hang a whole belfry on her.
    -> belled
* {can("food")} [Wave some food, and throw a crumb of it]
    She knows perfectly well what you are doing. She watches herself go after it with real disappointment, and the collar sweeps by at shoulder height.
    -> belled
* {can("sneak")} [Creep up in your slippers]
    She is listening so hard for footsteps that she does not notice you arrive.
    -> belled
* [Just creep up, though one paw would finish you]
    {check("finesse", 7): -> belled}
    "Oh, look," says the cat. "I've woken up."
    { teach("the-watch-slips"):
        The watch gives a tick that you feel in your teeth, and you are in the evening next door, where she only sneezed. You land in the coal scuttle, ringing.
        ~ hurt(10)
        -> END
    }
    She means nothing by it. She is sorry afterwards, when you stop going.
    ~ state = "death"
* [Put the bell down and back away]
    ~ take("cats-bell")
    A mouse darts out and fetches it. "Carried forward," he sighs.
- -> END

=== chat ===
* [Stay exactly where you are]
    "Clever," she says. "The mice under the table are looking for someone clever. Do tell them that I can't wait."
* [Ask about Tristan]
    "He scratched me behind the ear with a rake. I let him live. I think about it often."
- -> END

=== belled ===
~ take("cats-bell")
Click. She shakes her head, and it rings. She shakes it again.
"Oh," she says. "I'm musical." A whisker drifts down like a felled birch, and from under the distant table comes the sound of a meeting being closed.
~ give("cats-whisker")
~ gain_trait("friend-of-mice")
-> END
