manner-patient = patient
manner-blitz = blitz
manner-bluff = bluff
personality = { $level }, { $style }

recruit-patient-name = Slow Dou
recruit-patient-seal = 豆
recruit-patient-about = Thinks for a long time, and then forgets what he saw.
recruit-patient-start = Go easy, I am still learning.
recruit-patient-flag = Was that the flag? It was!
recruit-patient-commander = Oh. That was my biggest.
recruit-patient-out = I will remember it next time.

recruit-blitz-name = Little Tiger
recruit-blitz-seal = 虎
recruit-blitz-about = Charges first and counts afterwards.
recruit-blitz-start = Charge!
recruit-blitz-flag = Got it! I got it!
recruit-blitz-commander = Who put that there?
recruit-blitz-out = Again! I was not ready.

recruit-bluff-name = Monkey
recruit-bluff-seal = 猴
recruit-bluff-about = Loves a trick, and sometimes fools himself.
recruit-bluff-start = Guess where my flag is.
recruit-bluff-flag = Hee hee, mine now.
recruit-bluff-commander = I meant to do that.
recruit-bluff-out = You were not supposed to look there.

soldier-patient-name = Old Zhao
soldier-patient-seal = 赵
soldier-patient-about = Plays by the book, one camp at a time.
soldier-patient-start = No hurry. Camps first.
soldier-patient-flag = Slow and steady.
soldier-patient-commander = The rest will hold the line.
soldier-patient-out = I held as long as I could.

soldier-blitz-name = Iron Ox
soldier-blitz-seal = 牛
soldier-blitz-about = Picks a road and does not leave it.
soldier-blitz-start = Out of my way.
soldier-blitz-flag = That is how a door is opened.
soldier-blitz-commander = I still have my horns.
soldier-blitz-out = Should have left someone at home.

soldier-bluff-name = Skinny Hu
soldier-bluff-seal = 胡
soldier-bluff-about = His lieutenants walk like commanders.
soldier-bluff-start = All my pieces are big today.
soldier-bluff-flag = Did you really believe me?
soldier-bluff-commander = I have another one. Honest.
soldier-bluff-out = Seen through at last.

officer-patient-name = Madam Shen
officer-patient-seal = 沈
officer-patient-about = Keeps her house in order, and waits for your mistake.
officer-patient-start = Tea first, then war.
officer-patient-flag = Patience pays.
officer-patient-commander = A pity. We go on.
officer-patient-out = Well played. I have no complaint.

officer-blitz-name = Thunder Lei
officer-blitz-seal = 雷
officer-blitz-about = Puts everything on one flank, and goes.
officer-blitz-start = This will not take long.
officer-blitz-flag = Flag down. Next!
officer-blitz-commander = Forward, all the same!
officer-blitz-out = A step too slow.

officer-bluff-name = Fox Bai
officer-bluff-seal = 狐
officer-bluff-about = Her mines are not where they should be.
officer-bluff-start = Nothing here is what it seems.
officer-bluff-flag = You watched the wrong piece.
officer-bluff-commander = So now you know one true thing.
officer-bluff-out = The fox is caught, this once.

colonel-patient-name = Steady Tang
colonel-patient-seal = 唐
colonel-patient-about = Builds her attack one safe step at a time.
colonel-patient-start = Let us do this properly.
colonel-patient-flag = Step by step, as planned.
colonel-patient-commander = The plan allows for that.
colonel-patient-out = I must have miscounted.

colonel-blitz-name = Spearhead Ma
colonel-blitz-seal = 马
colonel-blitz-about = Finds the weak flank, and pours through it.
colonel-blitz-start = Mount up!
colonel-blitz-flag = Straight through!
colonel-blitz-commander = Close ranks, and ride on!
colonel-blitz-out = I rode too far from home.

colonel-bluff-name = Smiling Qian
colonel-bluff-seal = 钱
colonel-bluff-about = Smiles alike at good news and at bad.
colonel-bluff-start = A friendly game, yes?
colonel-bluff-flag = Why, thank you very much.
colonel-bluff-commander = Still smiling, you see.
colonel-bluff-out = You have cost me dearly.

general-patient-name = Stone Gao
general-patient-seal = 石
general-patient-about = Gives nothing away, and counts every piece.
general-patient-start = Come, if you can.
general-patient-flag = Water wears through stone.
general-patient-commander = A wall is more than its tower.
general-patient-out = Even stone cracks.

general-blitz-name = Gale Yan
general-blitz-seal = 燕
general-blitz-about = His engineers arrive before you have sat down.
general-blitz-start = Try to keep up.
general-blitz-flag = Gone with the wind.
general-blitz-commander = Lighter now, and faster.
general-blitz-out = The wind has turned.

general-bluff-name = Half-true Jia
general-bluff-seal = 贾
general-bluff-about = Half of what he shows is true. Which half?
general-bluff-start = I foresee a surprise for you.
general-bluff-flag = Just as I foretold.
general-bluff-commander = That was not in the stars.
general-bluff-out = Fate had other plans.

marshal-patient-name = Mount Yue
marshal-patient-seal = 岳
marshal-patient-about = Does not move until the game is already his.
marshal-patient-start = We have all the time we need.
marshal-patient-flag = It was settled long ago.
marshal-patient-commander = One piece is not the game.
marshal-patient-out = You have moved the mountain.

marshal-blitz-name = Blaze Huo
marshal-blitz-seal = 霍
marshal-blitz-about = Attacks like fire, and has counted every step.
marshal-blitz-start = Guard your flag well.
marshal-blitz-flag = Nothing stands in a fire.
marshal-blitz-commander = A spark is enough.
marshal-blitz-out = A fine defence. I salute you.

marshal-bluff-name = Sly Zhuge
marshal-bluff-seal = 诸
marshal-bluff-about = The gate is open. Do you dare?
marshal-bluff-start = The gate is open. Do come in.
marshal-bluff-flag = All war is deception.
marshal-bluff-commander = That too may be a trick.
marshal-bluff-out = So you dared after all.
character-plain = Elo { $elo }. By itself, a level plays in no particular style.
character-with = With: { $wins } W · { $draws } D · { $losses } L
character-against = Against: { $wins } W · { $draws } D · { $losses } L
setup-choose = Who plays { $seat }?
