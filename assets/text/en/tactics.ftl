lesson-probe = Probing
lesson-probe-about = A piece that walks up to your commander may be a bomb. Spend a small piece to find out, and keep the big one for what you know.
lesson-probe-task = Both of your pieces can attack the one in the centre. Send the one that you can spare.
lesson-probe-done = Both fell, so it was a captain or a bomb. It was a bomb, and it cost you a captain instead of the commander.

lesson-reading = Reading a fight
lesson-reading-about = No fight shows a rank, but each rules some out. So does a flag that stays face down.
lesson-reading-task = Attack the piece in the centre with your major general (38).
lesson-reading-task-2 = It has moved, so it is no mine, and it beat a 38. That leaves a 39 or a 40, and either is worth a bomb.
lesson-reading-done = No flag turned over, so that was the general. East's commander is still about.

lesson-backing = A bomb behind (师后炸)
lesson-backing-about = Only a general or a commander takes a major general. With a bomb right behind it, whatever takes it is worth the bomb.
lesson-backing-task = An enemy faces your major general (38) along the railway. Put the bomb behind it.
lesson-backing-task-2 = It took your major general (38), so it is a 39 or a 40.
lesson-backing-done = The flag is shown: you got the commander. Beware of the same trick when a 38 stands its ground.

lesson-ambush = A bomb in a camp (营里藏炸)
lesson-ambush-about = Nobody can probe a piece in a camp, and it covers eight points. Leave a bait beside it.
lesson-ambush-task = An enemy faces your colonel (36). Let it stand, and hide the bomb in the camp next to it.
lesson-ambush-task-2 = It took the bait, so it is at least a brigadier (37). Spring the trap.
lesson-ambush-done = That was the general. When an enemy has just entered a camp, think twice about what stands beside it.

lesson-false-mine = False mines
lesson-false-mine-about = A piece in the last two rows that has never moved passes for a mine. Big pieces avoid it, and engineers come to clear it.
lesson-false-mine-task = Your major general (38) stands before the flag. Keep it still, and put your captain (34) in a camp.
lesson-false-mine-done = West's engineer came for a mine and met a major general. With three engineers lost, an army has only bombs for the real mines.

lesson-clearing = Clearing a flag's mines
lesson-clearing-about = An engineer that clears a mine alone is taken at once, and the guard stands in the gap. Bring up a big piece first.
lesson-clearing-task = Run your major general (38) along the railway to West's last rail, beside the mine before its flag.
lesson-clearing-task-2 = Now fly the engineer (32) onto the mine before the flag.
lesson-clearing-task-3 = The guard had to leave its camp to take the engineer (32). Take it.
lesson-clearing-task-4 = Nothing is left between you and the headquarters.
lesson-clearing-done = The engineer opened the door, and drew the guard out of its camp too.

lesson-pincer = Two against one
lesson-pincer-about = In each round you and your partner have two moves to one enemy's one. Make a threat that it must answer, and let your partner strike.
lesson-pincer-task = Step in front of West's flag with your captain (34), although the guard in the camp can take it.
lesson-pincer-task-2 = The guard came out, and your partner took it. Stay out of the way: move your lieutenant (33).
lesson-pincer-done = Your partner took the flag. A small piece at the right moment is worth an army.
