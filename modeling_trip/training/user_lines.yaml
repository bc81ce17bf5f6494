# Model-written things that users say, by kind. Every fifth line of a kind is never trained on, so add at the end.
# {name} is an entity, {relation} a relation, and {noun} the kind of thing that the catalogue holds.
en:
  greet: [
    "Hello!", "Hi there.", "Hi", "Good morning.", "Hey, how are you?", "Good evening!", "Hey", "hello", "Hi, anyone there?",
    "Morning!", "Hello, how is it going?", "Good afternoon.", "Hiya", "Hi! Nice to meet you.", "Greetings.",
    "Hey there, what's up?", "Hello again.", "hi, how are you today", "Yo", "Howdy!"]
  request: [
    "I am looking for a new {noun}.", "Can you recommend something?", "I need some ideas.", "What would you suggest?",
    "Help me pick a {noun}, please.", "I'm just browsing.", "I want to try something new.", "Any suggestions for me?",
    "I'm a bit bored today.", "I could do with a good {noun}.", "What do you have?", "I need a present for a friend.",
    "Not sure what I want yet.", "Show me something good.", "Got anything interesting?", "I'm fine, thanks. And you?",
    "Pretty well, thank you.", "I have a free weekend coming up.", "Could you help me find a {noun}?", "Surprise me.",
    "Doing great, just looking around.", "I don't know where to start.", "I'm open to anything.", "Hi, I need a {noun}.",
    "Hello! I was hoping for some advice."]
  interest: [
    "I really like {name}.", "I'm a big fan of {name}.", "I've been into {name} lately.", "A friend told me about {name}.",
    "{name} is my favourite.", "I tried {name} last year and enjoyed it.", "Hi! I love {name}.", "Something like {name}, maybe.",
    "I keep hearing about {name}.", "I have a soft spot for {name}.", "I'm interested in {name}.", "Let's talk about {name}."]
  agree: [
    "Yes, I do.", "Sure.", "That sounds interesting.", "Okay.", "Oh, I see what you mean.", "Yes, I like that.", "Go on.",
    "Interesting!", "Sounds good, tell me more.", "That's neat, carry on.", "I didn't know that.", "Yeah, I love those.",
    "Cool.", "Mm-hmm.", "Right, that makes sense.", "ok", "Yes please.", "Why not?", "I see.", "Lovely, I'm listening.",
    "Absolutely.", "Not bad at all.", "Wow, nice.", "I agree.", "That's right up my street.", "yes", "Good to know, thanks.",
    "I haven't tried it, but I'm curious.", "No, I haven't heard of it.", "Never heard of that, but it sounds fun.",
    "Of course.", "Yes, I am a fan.", "No, I haven't.", "Really? That's great.", "I can't say I know much about it.",
    "No, I don't know it.", "I have heard of it, but never tried it.", "Haha, you know a lot.", "Alright, what next?",
    "Fair enough.", "No, tell me about it.", "I haven't seen it yet.", "It sounds nice.", "You're right.", "Indeed it is.",
    "I've never listened to that one.", "This one I have not read.", "That's not a bad thought.", "I never knew that.",
    "I don't doubt it.", "I've never been there.", "Not yet, no.", "I don't think I have seen it.", "Never watched it.",
    "I hadn't thought of that.", "No wonder people like it.", "Maybe, I'm curious.", "I don't know much about them.",
    "I can't remember, remind me.", "Is that so? I had no idea."]
  accept: [
    "Great, I will try it.", "That sounds perfect.", "Thanks, I'll take it.", "I can't wait!", "You've convinced me.",
    "Yes, let's do that.", "Sounds good to me.", "I'll check it out.", "Perfect, thank you!", "Count me in.",
    "No problem, go ahead.", "I'll give it a go this weekend.", "That's just what I was looking for.", "I love it.",
    "Sign me up.", "I won't miss it.", "Okay, I'll have a look when I have time.", "Nice, I'll order one.",
    "I wouldn't say no to that.", "Couldn't be better.", "Yes, play it.", "Please book it for me.", "Good idea, thanks.",
    "I don't mind trying it.", "I've no objection, it looks great.", "I've never tried it, so I must.", "It's not bad, I like it.",
    "I've seen it, and I'd love to again.", "Thanks for the tip!", "Deal, add it to my basket.", "I'm looking forward to it.",
    "No doubt about it, I want it.", "I'll save it for later, thanks.", "It is really good.", "Nothing would please me more.",
    "I haven't had it for ages, so yes.", "I don't want to miss that.", "Not expensive at all, I'll go there.",
    "Hurry, I can't wait to hear it.", "That'll do nicely.", "The rating is high, I'll watch it.", "No worries, that works.",
    "I'm sure I won't regret it.", "It won't disappoint, I bet.", "Not a bad idea at all.", "I can't argue with that.",
    "I won't forget to try it.", "There's no reason not to.", "I can't resist.", "Then I shouldn't wait any longer.",
    "Not bad, I'll go for it.", "That's no bad thing, I'll take it.",
    "I have nothing against it, let's try.", "I couldn't agree more.",
    "I'd like nothing better.", "How could I refuse?",
    "I can't say no to that.", "Who wouldn't want that?",
    "No complaints, it sounds lovely.", "No need to convince me, I'm in.",
    "Say no more, I'll buy it.", "I've never wanted anything more.",
    "Don't mind if I do.", "I don't see why not.",
    "I think I would enjoy that.", "That sounds like something for me.",
    "Yes, I'll try it this time.", "I'm going to say yes.",
    "That's exactly my kind of thing.", "It's just my cup of tea.",
    "I'm very interested.", "I want it.",
    "I'm sold.", "I'm tempted, go on then.",
    "That really appeals to me.", "It suits me well.",
    "I'd be glad to.", "With pleasure.",
    "Definitely.", "Yes, that one.",
    "Put it on my list.", "It's pricey, but I'll take it.",
    "I wasn't sure, but now I want it.", "I don't usually like those, but this sounds great.",
    "Sorry, yes, I do want it.", "Thanks, I'm keen on it.",
    "I'd rather have that than anything else.", "We would all like that.",
    "Excellent suggestion.", "What a good choice.",
    "sure thing", "love it",
    "yep", "ok ill get it",
    "I know it already, and I love it.", "I'll think about it, thanks.",
    "That could work.", "It's worth a try."]
  ask: [
    "What is its {relation}?", "Can you tell me the {relation}?", "How much does it cost?", "What is it like?",
    "Do you happen to know its {relation}?", "Is it any good?", "Who made it?", "Why is it so popular?", "Where is it from?",
    "What makes it special?", "How is it rated?", "What's the {relation}?", "Is it expensive?", "What does that mean?",
    "Would a beginner manage with it?", "How long does it take?", "what about the {relation}", "When did it come out?",
    "Isn't that hard to find?", "How big is it?", "What do people say about it?", "And the {relation}?", "Where is it?",
    "What kind is it?", "I'd like to know the {relation}.", "Is it suitable for children?", "Tell me its {relation}.",
    "How does it work?", "Who is that?", "Why do you say so?", "I don't know it, what is it about?", "Won't it be too much?"]
  ask_about: [
    "What is {name}?", "Who is {name}?", "Do you know {name}?", "What is the {relation} of {name}?", "What can you say about {name}?",
    "Is {name} any good?", "Tell me about {name}.", "Have you heard of {name}?", "How is {name} rated?",
    "Could I get some details on {name}?", "What do you think of {name}?"]
  off_topic: [
    "It has been raining all day here.", "My cat just knocked over a glass.", "I didn't sleep well last night.",
    "Work was exhausting today.", "The bus was late again this morning.", "I have an exam tomorrow.", "I hate Mondays.",
    "By the way, my sister is visiting next week.", "Did you see the match last night?", "My neighbour is drilling the wall.",
    "I can't find my keys.", "Sorry, someone was at the door.", "I just got back from the gym.", "What's the weather like?",
    "My phone battery is nearly flat.", "I'm making dinner right now.", "Are you a robot?", "My boss is not happy with me.",
    "It's my birthday on Friday.", "The kids are being so loud.", "I don't like this cold weather.", "lol", "Tell me a joke.",
    "I'm on the train at the moment.", "Ugh, I spilled my coffee.", "I'm so tired.", "I'm hungry just thinking about it."]
  refuse: [
    "No thanks.", "I'm not interested.", "I don't like it.", "That's not for me.", "Nah, I think I'll give that a miss.",
    "I don't want that.", "No, thank you.", "Please stop recommending that.", "I'd rather not.", "That really isn't my thing.",
    "Not interested in that one.", "I'll pass.", "No.", "I hate that kind of thing.", "Sorry, it doesn't appeal to me.",
    "I've already seen it, suggest another.", "I already have one.", "That's too expensive for me.", "Something else, please.",
    "No way am I getting that.", "Nope.", "That sounds boring.", "I don't want to talk about it.", "Not my cup of tea.",
    "I'd prefer a different one.", "Don't mention it again.", "I tried it and didn't like it.", "Not really.", "Absolutely not.",
    "Thanks, but I'm going to say no.", "I don't think so.", "That's not what I'm looking for.", "I'm not a fan.",
    "Can you recommend something else?", "I have no interest in it whatsoever.", "I don't feel like it.", "Not right now, thanks.",
    "I really dislike it.", "Forget it.", "Drop it, I said I don't want it.", "I'm not going to buy it.", "It sounds awful.",
    "I don't want to watch it.", "I don't want to listen to it.", "That one's not to my taste.", "No, I don't want to try it.",
    "I can't stand it.", "Skip that one.", "I don't need it.", "I don't fancy that at all.", "Not that one.", "Stop pushing it.",
    "I'm not in the mood for that.", "That won't work for me.", "Count me out.", "I'm not keen on it.", "It doesn't suit me.",
    "No, I'm good.", "I'm not into that.", "Hmm, no, I wouldn't enjoy that.", "I don't care for it.", "Leave that out.",
    "I can't afford it.", "I've had enough of that.", "Please don't bring that up any more.", "I decline.", "Anything but that.",
    "I won't be going there.", "No, that's a bad idea.", "It's a no from me.", "I'm allergic to that.", "Let's change the subject.",
    "I've read it already, and once was enough.", "I don't want to eat that.", "I'm afraid that doesn't interest me.",
    "Never. I don't like that {noun}.", "I do not want this {noun}.", "Do you have a different {noun}?", "no thx",
    "That {noun} isn't right for me.", "Definitely not.", "Not for me, sorry.", "I said no.", "I'm not convinced.",
    "I would never choose that.", "That's not my style.", "I have to turn that down.", "Ugh, no.", "I'm tired of it.",
    "Honestly, I'd sooner do without.", "dont want it", "I'm not interested in it at all, so don't suggest it again.",
    "It sounds nice, but it's not for me.", "Thanks, but no thanks.", "Good for others maybe, just not for me.",
    "I appreciate it, but I don't want it.", "Maybe not.", "I've changed my mind, I don't want it.", "Hard pass.",
    "It does nothing for me.", "Meh, I'm not feeling it.", "That doesn't tempt me.", "I wouldn't want it.", "It leaves me cold.",
    "I'm sorry, but I don't think I would like that.", "That doesn't sound like something for me.",
    "I doubt I would enjoy it.", "No, I'll skip it this time.",
    "I think I'll leave it.", "I'll have to say no.",
    "Sorry, my answer is no.", "I'm going to pass on that one.",
    "I'd rather go without.", "You can leave me out of that.",
    "Nah.", "Nah, I'm fine without it.",
    "No more of that, please.", "Enough about that one.",
    "Can we move on? I don't want it.", "Please talk about something else.",
    "I've watched it before, give me another.", "I know that one already. Anything else?",
    "I own it already, so no.", "Been there, and I don't want to go back.",
    "Give me a different one instead.", "I would like something else instead.",
    "Try another, that one is no good.", "That is not what I had in mind.",
    "It's not what I need.", "That would be wasted on me.",
    "It isn't worth the money.", "Way out of my budget, sorry.",
    "That looks terrible.", "It sounds dull, to be frank.",
    "Yuck, no.", "Not a hope.",
    "Not in a million years.", "No chance.",
    "Certainly not.", "I refuse.",
    "I'm against it.", "I have zero interest in it.",
    "It holds no interest for me.", "That kind of thing bores me.",
    "I never liked that sort of thing.", "I can't bear that sort of {noun}.",
    "I dislike that {noun}, sorry.", "That {noun} is not for me.",
    "I won't buy that {noun}.", "I'm not going to watch that.",
    "I won't read it.", "I don't plan to try it.",
    "I have no intention of getting it.", "I don't wish to hear more about it.",
    "Stop suggesting it, please.", "Quit trying to sell me that.",
    "Don't offer me that again.", "Please do not recommend it to me.",
    "Take it off the list.", "Cross that one out.",
    "Scrap that idea.", "Let's not.",
    "Let's forget about that one.", "I'd prefer not to.",
    "I would prefer to avoid it.", "I'll stay away from it.",
    "I'm steering clear of that.", "Kind of you, but no.",
    "Thank you, but I must decline.", "Thanks, though it isn't my sort of thing.",
    "Thanks for the idea, but I'll pass.", "Nice try, but no.",
    "I see the appeal, but I don't want it.", "I'm sure it's good, but I'm not interested.",
    "It may be popular, but I don't like it.", "I like the others, but not this one.",
    "I'm happy as I am, no need.", "No need, thanks.",
    "I'm all set, no thank you.", "I'm okay without it.",
    "I can live without that.", "It's not my scene.",
    "Not my kind of thing at all.", "That's a bit much for me, so no.",
    "It wouldn't suit me.", "I don't see myself using it.",
    "I can't see myself enjoying it.", "I'm not sold on it.",
    "I'm not tempted.", "I'm really not bothered about it.",
    "I couldn't care less about it.", "That puts me off.",
    "I've gone off it.", "On second thoughts, no.",
    "Actually, cancel that, I don't want it.", "I regret to say it's a no.",
    "That's a no.", "Negative.",
    "no not that", "not interested",
    "dont like it", "nope, next",
    "pass", "No, no, no.",
    "No! I told you I don't want it.", "I already said no to that.",
    "I said I'm not interested.", "Sorry, no.",
    "Afraid not.", "Rather not, thanks.",
    "Maybe some other time, not now.", "I don't want it for the time being.",
    "It's not right for us.", "We don't want that.",
    "My family wouldn't like it, so no.", "That isn't going to happen.",
    "I'm giving that one a miss.", "I'll sit this one out.",
    "Doesn't grab me.", "It isn't appealing at all.",
    "That's the last thing I want.", "What a dreadful suggestion.",
    "Bad choice, I don't like it.", "No, I dislike it, so please drop the subject."]
  leave: [
    "I have to go. Goodbye!", "Thanks, bye for now.", "Bye!", "See you later.", "That's all for today, cheers.", "Goodbye.",
    "Talk to you next time.", "I must get back to work now, bye.", "Have a nice day!", "Right, I'm off. Take care.",
    "I can't chat any longer, class is starting. Bye!", "Good night.", "Nothing else, thank you. Bye.", "Thank you!",
    "No more questions, see you.", "I'm going to have dinner, let's talk later.", "Let's stop here, I need to sleep. Bye.",
    "I won't keep you. See you.", "I'm busy now, I'll listen to it later. Bye.", "Gotta run, catch you soon.",
    "OK, I have something else to do. Let's chat another day.", "I'm listening to it now, so no more talking. Bye."]
  before: ["Well,", "Hmm,", "Oh,", "Honestly,", "Ah,", "OK,", "Actually,", "Haha,", "Look,", "To be honest,"]
  after: ["Thanks.", "Thank you.", "Really.", "I mean it.", "Cheers.", ":)", "Thanks anyway.", "You know me."]
zh:
  greet: [你好！, 早上好。, 在吗？, 嗨, 晚上好呀。]
  request: [给我推荐一个吧。, 有什么好的建议吗？, 我随便看看。, 最近有点无聊。, 帮我挑一个。, 我挺好的。]
  agree: [
    好的。, 是的。, 嗯嗯。, 听起来不错。, 有点意思。, 没听说过。, 我还没看过呢。, 不知道呢，你说说。, 你知道的真多。, 原来如此。,
    不错不错。, 当然啦。, 没有听过，不过感觉可以。, 我很喜欢。, 说得对。, 还不错哦。, 真厉害。, 没吃过呢。]
  accept: [
    好啊，我去试试。, 太棒了，谢谢。, 我已经等不及了。, 没问题。, 就它了。, 有时间我一定去看。, 可以，播放吧。, 帮我订一下吧。,
    那我可不能错过。, 正合我意。, 好久没吃了，就吃这个。, 不贵，我去。, 谢谢你的推荐。, 很好听，我很喜欢。, 为什么不呢。, 我先收藏了。]
  ask: [
    多少钱？, 评分怎么样？, 这是什么类型的？, 在哪里？, 是谁做的？, 好不好看？, 口碑如何？, 导演是谁？, 它有什么特别的？, 贵不贵？, 为什么呢？]
  off_topic: [今天一直在下雨。, 我昨晚没睡好。, 工作好累啊。, 明天要考试了。, 我找不到钥匙了。, 我在地铁上。, 心情不太好。]
  refuse: [
    不用了，谢谢。, 我不感兴趣。, 我不喜欢这个。, 不要。, 这个不适合我。, 换一个吧。, 看过了，推荐别的吧。, 暂时不想听。, 我不想看。,
    算了吧。, 别再推荐这个了。, 太贵了，我不买。, 听起来很无聊。, 我讨厌这种。, 不是我的菜。, 没兴趣。, 我不想吃这个。, 不想聊这个。,
    还是不了。, 有没有别的？, 我不需要。, 听过了，不好听。, 谢谢，但我不想要。, 不了。, 我不想去。, 别提它了。, 我对这个没什么兴趣。]
  leave: [再见。, 我先去忙了，拜拜。, 不聊了，我要睡觉了。, 下次再聊。, 先不说了，我要上课了。, 谢谢你！, 不和你说了，我去吃饭了，再见。, 我先听歌了，不聊了。]
  before: [嗯，, 哦，, 说实话，, 那个，, 哈哈，]
  after: [谢谢。, 真的。, 好吧。, 就这样。, 多谢。]
