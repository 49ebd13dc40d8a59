colour: white
