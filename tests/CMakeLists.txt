labyrinth_subfolders()
