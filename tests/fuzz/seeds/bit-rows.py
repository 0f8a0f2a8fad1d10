bits = 4  # cells
terrain = (15, 0b1001, 0xf)
pacgommes = [0, 4]
superpacgommes = [0, 2, 0]
