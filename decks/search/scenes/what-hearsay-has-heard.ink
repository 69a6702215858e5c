“Tristan? I have five of him in stock. He's mad, on a throne, in the ice. He's ill, under a city. He's fighting, round the back of the sky. He's having a sit down. He's wool.” Mr Hearsay straightens the nothing on his tray. “And one of them's true. It's a different one every time the world turns, which is very good for business.”
* [“Which is it this time?”]
    “Ah, I'm only retail. You want the growers, over the wall. They each know a bit, and they'll each want a favour.”
    {not begin_search(): He looks at you again. “But you've been, haven't you? I've been selling it all morning.”}
* [“Another time.”]
    “There's always another time,” he says. “That's rather the trouble.”
- -> END
