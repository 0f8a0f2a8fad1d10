title: Six Trials
background: meadow
